// What the schema of shadels.toml says about a place in that file.

import schema from "../../../server/shadels/project/shadels.schema.json" with { type: "json" };

export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  allOf?: Schema[];
  enum?: unknown[];
  examples?: unknown[];
}

const ROOT: Schema & { definitions: Record<string, Schema> } = schema;

/** The schema of the table that is open at the end of this text. */
export function tableAfter(text: string): Schema | undefined {
  const header = [...text.matchAll(/^[ \t]*\[\[?([^\]\n,]+)\]/gm)].at(-1)?.[1] ?? "";
  const keys = header.match(/"[^"]*"|'[^']*'|[\w-]+/g) ?? [];
  return keys.reduce<Schema | undefined>((table, key) => {
    const value = entry(table, key);
    return resolved(value?.items) ?? value;
  }, ROOT);
}

export function entry(table: Schema | undefined, key: string): Schema | undefined {
  const others = table?.additionalProperties;
  return resolved(table?.properties?.[key] ?? (typeof others === "object" ? others : undefined));
}

/** As they are written in TOML. */
export function suggestedValues(value: Schema | undefined): string[] {
  const values = value?.type === "boolean" ? [true, false] : (value?.enum ?? value?.examples ?? []);
  return values.map((each) => JSON.stringify(each));
}

function resolved(value: Schema | undefined): Schema | undefined {
  const target = value?.$ref ? ROOT.definitions[value.$ref.replace("#/definitions/", "")] : value?.allOf?.[0];
  return target ? resolved(target) : value;
}
