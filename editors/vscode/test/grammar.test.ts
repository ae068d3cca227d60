import assert from "node:assert/strict";
import fs from "node:fs";
import { it } from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import slang from "../syntaxes/slang.tmLanguage.json" with { type: "json" };

const { loadWASM, OnigScanner, OnigString } = oniguruma;
const { INITIAL, parseRawGrammar, Registry } = textmate;
const wasm = new URL(import.meta.resolve("vscode-oniguruma/release/onig.wasm"));
const registry = new Registry({
  onigLib: loadWASM(fs.readFileSync(wasm)).then(() => ({
    createOnigScanner: (patterns) => new OnigScanner(patterns),
    createOnigString: (text) => new OnigString(text),
  })),
  loadGrammar: async () => parseRawGrammar(JSON.stringify(slang), "slang.json"),
});

/** The innermost scope at the `^` in the last line of the text. */
async function scopeAt(marked: string): Promise<string | undefined> {
  const grammar = await registry.loadGrammar(slang.scopeName);
  assert.ok(grammar);
  const lines = marked.split("\n");
  const last = lines.pop() ?? "";
  const state = lines.reduce((stack, line) => grammar.tokenizeLine(line, stack).ruleStack, INITIAL);
  const { tokens } = grammar.tokenizeLine(last.replace("^", ""), state);
  const token = tokens.find(({ endIndex }) => endIndex > last.indexOf("^"));
  return token?.scopes.at(-1)?.replace(/\.slang$/, "");
}

const SAMPLES = {
  "entity.name.function.decorator": [
    "[^numthreads(8, 8, 1)]",
    "[[vk::^binding(0)]] Texture2D t;",
    "[unroll] [^loop] for (;;) {}",
    "[Range(sizes[0], f(1)), ^Hidden]",
    "void f([^NonUniform] int i)",
    "if (a) [^unroll] for (;;) {}",
    "/* why */ [^branch]",
    "attribute_syntax [^Pass(name: string)] : PassAttribute;",
  ],
  source: ["a[^i] = 1;", "a[0][^i] = 1;", "f(x)[^i] = 1;", "float ^line = 1;", "x = my^float4;", "x = ^set;"],
  "constant.numeric": ["[numthreads(^8, 8, 1)]", "x = 1.5e-^3f;", "x = 0x^FFu;", "x = ^.5h;", "x = 1^.;"],
  "string.quoted.double": ['[shader("^compute")]', 'x = "a\\" ^b";', 'x = "a\\\n^b";'],
  "string.quoted.raw": ['x = R"end(\n")" ^)end";'],
  "string.quoted.include": ["#include <^a/b.slangh>"],
  "comment.block": ["/*\n^float x;"],
  "comment.line.documentation": ["/// ^About it."],
  "keyword.control.directive": ["  #  ^ifdef A"],
  "keyword.control.import": ["^import a.b;", '^__include "part";'],
  "entity.name.type": ["struct ^light {}", "interface ^IShape {}", "^Light sun;"],
  "entity.name.function": ["float ^shade(int i)"],
  "storage.modifier": ["^public struct A {}", "void f(^line Vertex v[2])"],
  "support.type": ["^RWStructuredBuffer<float> b;"],
  "support.variable.semantic": ["float4 f() : ^SV_Target"],
  // What is half typed does not colour the lines below it.
  "storage.type.primitive": ["^float4x4 m;", 'x = "open\n^int i;', "[unrol\n^int i;", "[a(1,\nvoid f() {}\n^int i;"],
};

for (const [scope, samples] of Object.entries(SAMPLES)) {
  it(`scopes ${scope}`, async () => {
    for (const sample of samples) {
      assert.equal(await scopeAt(sample), scope, sample);
    }
  });
}
