"""For every declared attribute, a small shader that has it on each of its targets, and one that has it on another."""

from typing import NamedTuple

from shadels.attributes.help import example
from shadels.semantics.attributes.catalog import standard_catalog
from shadels.semantics.attributes.uses import imagined_use
from shadels.syntax.options import Dialect
from tests.support import program_of

# `@` stands for the attribute, which is always on the second line.
HOSTS = {
    "Decl": "@ int f() { return 1; }",
    "DeclBase": "@ int f() { return 1; }",
    "ModuleDecl": "@ module main;",
    "FuncDecl": "@ int f() { return 1; }",
    "FunctionDeclBase": "@ int f() { return 1; }",
    "Method": "struct S { @ void f() {} };",
    "ConstructorDecl": "struct S { @ __init() {} };",
    "AccessorDecl": "struct S { property int p { get { return 1; } @ set {} } };",
    "VarDecl": "@ static const int v;",
    "VarDeclBase": "@ int v;",
    "GlobalVariable": "@ static int v;",
    "LocalVariable": "void f() { @ int v; }",
    "ParamDecl": "void f(@ float p) {}",
    "Field": "struct S { @ float v; };",
    "StructField": "struct S { @ float v; };",
    "TypeDefDecl": "@ typedef int T;",
    "BufferDecl": "@ cbuffer B { float v; };",
    "Resource": "@ Texture2D<float4> t;",
    "TextureOrSampler": "@ Texture2D<float4> t;",
    "StorageImage": "@ RWTexture2D<float4> t;",
    "CounterBuffer": "@ RWStructuredBuffer<float> b;",
    "SubpassInputGlobal": "@ SubpassInput<float4> s;",
    "StructGlobal": "@ Record r;",
    "ConstantBufferGlobal": "@ ConstantBuffer<Record> r;",
    "ScalarGlobal": "@ const int c = 1;",
    "NodeOutputParam": "void f(@ NodeOutput<Record> p, NodeOutput<Record> other) {}",
    "NodeOutputArrayParam": "void f(@ NodeOutputArray<Record> p) {}",
    "NodeInputParam": "void f(@ GroupNodeInputRecords<Record> p) {}",
    "AggTypeDecl": "@ struct S {};",
    "StructDecl": "@ struct S {};",
    "ClassDecl": "@ class S {};",
    "EnumDecl": "@ enum E { a };",
    "InterfaceDecl": "@ interface I {}",
    "Stmt": "void f(int n) { @ n++; }",
    "LoopStmt": "void f() { @ for (int i = 0; i < 2; i++) {} }",
    "IfStmt": "void f(bool b) { @ if (b) {} }",
    "SwitchStmt": "void f(int n) { @ switch (n) { default: break; } }",
}
_PRELUDE = "struct Record { int value; }; int same() { return 1; }"
_DIFFERENTIAL = " struct D : IDifferentiable { float value; };"
_FACTORS = " void factors(out float e[2] : SV_TessFactor) { e[0] = e[1] = 1; }"
# The arguments that name something in the code.
_ARGUMENTS = {"function": "same", "plane0": "plane", "output": "other", "member": "D.value", "name": "1"}
# Attributes whose own rules ask for more than the target class does.
_SPECIAL_HOSTS = {
    ("CudaKernelAttribute", "FuncDecl"): "@ void f() {}",
    ("MaybeDifferentiableAttribute", "DeclBase"): "interface I { @ float f(float x); }",
    ("BuiltInAttribute", "FuncDecl"): "@ float f() { return 1; }",
    ("DerivativeMemberAttribute", "Field"): "struct S : IDifferentiable { typedef D Differential; @ float v; };",
}


class Sample(NamedTuple):
    dialect: Dialect
    name: str
    target: str
    text: str
    fits: bool

    def __str__(self):
        return f"{self.dialect}-{self.name}-{self.target}"


def samples(dialect):
    catalog = standard_catalog(dialect)
    prelude = _PRELUDE + _FACTORS + (" float4 plane;" if dialect is Dialect.HLSL else _DIFFERENTIAL)
    program = program_of(prelude, f"main.{dialect}")
    for declaration in catalog.every_declaration:
        written = _written(declaration, program)
        wrong = "StructDecl" if "Stmt" in declaration.targets else "IfStmt"
        wrong = "LoopStmt" if "IfStmt" in declaration.targets else wrong
        for target in (*declaration.targets, wrong):
            host = _SPECIAL_HOSTS.get((declaration.class_name, target), HOSTS[target])
            if dialect is Dialect.HLSL:
                host = host.replace("@ struct", "struct @").replace("@ class", "class @")
            host = host.replace("@", written)
            lines = ("", host, prelude) if target == "ModuleDecl" else (prelude, host)
            yield Sample(dialect, declaration.name, target, "\n".join(lines), target != wrong)


def _written(declaration, program):
    use = imagined_use(declaration, program.scope.named("same")[0].decl, program.scope)
    return example(use) or declaration.bracketed(f"({_ARGUMENTS[declaration.parameters[0].name]})")
