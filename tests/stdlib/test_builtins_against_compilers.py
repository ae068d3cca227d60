"""The real compilers accept the built-in names and signatures. Set SLANGC or DXC to a compiler's path to run these."""

import os
import re
import subprocess
from collections import defaultdict
from importlib.resources import files

import pytest

from shadels.semantics import declared, generics, members
from shadels.semantics.types import Reference, is_known
from shadels.semantics.walk import declarations, walk
from shadels.syntax import nodes
from tests.support import program_of

COMMANDS = {
    "slang": [os.environ.get("SLANGC"), "-no-codegen"],
    "hlsl": [os.environ.get("DXC"), "-T", "lib_6_9", "-enable-16bit-types", "-ast-dump", "-ferror-limit=0"],
}
# A generic signature is right if it compiles with one of these for its type parameters.
TRIAL_TYPES = {
    "slang": "float float3 uint double RWByteAddressBuffer SAMPLER_FEEDBACK_MIN_MIP",
    "hlsl": "float float3 uint bool half double Record RWByteAddressBuffer",
}
RECORD = "struct Record { float value; };"
ERROR = re.compile(r"^(?:error.*\n *--> \S*trial\.slang|\S*trial\.hlsl(?=:\d+:\d+: error)):(\d+)", re.MULTILINE)


@pytest.fixture
def errors_in(tmp_path):
    def compile(dialect, lines):
        """The message for each line that has an error."""
        if not COMMANDS[dialect][0]:
            pytest.skip("no compiler given")
        path = tmp_path / f"trial.{dialect}"
        path.write_text(RECORD + "\n".join(lines))
        output = subprocess.run(
            [*COMMANDS[dialect], path], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        ).stderr
        return {int(error[1]) - 1: output[error.start() :].split("\n", 1)[0] for error in ERROR.finditer(output)}

    return compile


@pytest.mark.parametrize(("listing", "imports"), [("names.txt", ""), ("modules/glsl.txt", "import glsl;")])
def test_slangc_knows_every_listed_name(listing, imports, errors_in):
    listed = files("shadels.stdlib").joinpath(f"builtins/slang/{listing}").read_text(encoding="utf-8").split()
    # Operators are not values, and a syntax error would stop the compiler before it looks anything up.
    operators = {"alignof", "bwd_diff", "countof", "fwd_diff", "sizeof"}
    names = [name for name in (*listed, "no_such_name") if name not in operators and not name.startswith("__")]
    lines = [f"void f{number}() {{ ({name}); }}" for number, name in enumerate(names)]
    errors = errors_in("slang", [imports + lines[0], *lines[1:]])
    assert [names[line] for line, message in errors.items() if "undefined" in message] == ["no_such_name"]


def callables(program, trial):
    """(receiver, function) for the global functions and the methods of global types, with generics bound."""

    def bound(reference):
        free = [p for p in reference.symbol.generics if not (p.decl.default and (p.decl.is_value or p.decl.type))]
        values = {parameter: 3 if parameter.decl.is_value else trial for parameter in free}
        return generics.with_defaults(reference._replace(bindings=reference.bindings | values))

    for symbol in declarations(program.builtins.library):
        if symbol.owner or symbol.name.startswith("__"):
            continue
        reference = bound(Reference(symbol, {}))
        if isinstance(symbol.decl, nodes.FuncDecl):
            yield None, reference
        elif isinstance(symbol.decl, nodes.StructDecl) and not symbol.decl.has_modifier("__wraps"):
            receiver = declared.reference_type(reference)
            for member in members.all_members(receiver, program.scope):
                if isinstance(member.symbol.decl, nodes.FuncDecl):
                    yield receiver, bound(member)


def is_inferable(function):
    """Whether a call with one argument for each parameter needs no generic arguments."""
    placed = (pair for parameter in function.parameters for pair in walk(parameter.decl, parameter.scope))
    mentioned = {node.name.text for node, _ in placed if isinstance(node, nodes.Name)}
    return all(generic.name in mentioned and not generics.is_pack(generic) for generic in function.generics)


def trial_calls(dialect):
    """For each overload and number of arguments, statements that make such a call."""
    aliases = (f"typedef {type} Trial{type};" for type in TRIAL_TYPES[dialect].split())
    program = program_of("".join((RECORD, *aliases)), f"main.{dialect}")
    calls = defaultdict(list)
    for trial in (declared.symbol_type(alias) for alias in program.scope.symbols() if alias.name.startswith("Trial")):
        for receiver, function in callables(program, trial):
            symbol, types = function.symbol, declared.parameter_types(function)
            if not all(map(is_known, types)) or not is_inferable(symbol):
                continue
            required = sum(parameter.decl.initializer is None for parameter in symbol.parameters)
            for count in range(required, len(types) + 1):
                variables = [f"{type} a{number};" for number, type in enumerate(types[:count])]
                arguments = ", ".join(f"a{number}" for number in range(count))
                callee = f"{receiver} self; self.{symbol.name}" if receiver else symbol.name
                key = f"{getattr(receiver, 'name', '')}.{symbol.name}/{count}", symbol
                calls[key].append(f"{' '.join(variables)} {callee}({arguments});")
    return calls


@pytest.mark.parametrize("dialect", COMMANDS)
def test_the_compiler_accepts_each_signature(dialect, errors_in):
    errors_in(dialect, [])
    trials = [(key, body) for key, bodies in trial_calls(dialect).items() for body in dict.fromkeys(bodies)]
    errors = errors_in(dialect, [f"void f{number}() {{ {body} }}" for number, (_, body) in enumerate(trials)])
    accepted = {key for line, (key, _) in enumerate(trials) if line not in errors}
    assert 1000 < len(accepted) < len(trials)
    assert {key[0]: (body, errors[line]) for line, (key, body) in enumerate(trials) if key not in accepted} == {}
