"""The real compiler accepts the built-in names and signatures. Set SLANGC to its path to run these."""

import os
import re
import subprocess
from collections import defaultdict
from importlib.resources import files

import pytest

from shadels.semantics.inference import declared, generics
from shadels.semantics.names import members
from shadels.semantics.types import Reference, is_known
from shadels.semantics.walk import declarations, walk
from shadels.syntax import nodes
from tests.support import program_of

SLANGC = os.environ.get("SLANGC")
pytestmark = pytest.mark.skipif(not SLANGC, reason="SLANGC is not set")

# A generic signature is right if it compiles with one of these for its type parameters.
TRIAL_TYPES = ("float", "float3", "uint", "double", "RWByteAddressBuffer", "SAMPLER_FEEDBACK_MIN_MIP")
ERROR = re.compile(r"^(error.*)\n *--> .*trial\.slang:(\d+)", re.MULTILINE)


def errors_in(bodies, folder):
    """Compile each body as a function, and give the message for each one that has an error."""
    path = folder / "trial.slang"
    path.write_text("\n".join(f"void f{number}() {{ {body} }}" for number, body in enumerate(bodies)))
    output = subprocess.run([SLANGC, "-no-codegen", path], capture_output=True, text=True).stderr
    return {bodies[int(line) - 1]: message for message, line in ERROR.findall(output)}


def test_slangc_knows_every_listed_name(tmp_path):
    listed = files("shadels.stdlib").joinpath("builtins/slang/names.txt").read_text(encoding="utf-8").split()
    # Operators are not values, and a syntax error would stop the compiler before it looks anything up.
    operators = {"alignof", "bwd_diff", "countof", "fwd_diff", "sizeof"}
    names = [name for name in (*listed, "no_such_name") if name not in operators and not name.startswith("__")]
    errors = errors_in([f"({name});" for name in names], tmp_path)
    assert [body for body, message in errors.items() if "undefined" in message] == ["(no_such_name);"]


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


def trial_calls():
    """For each overload and number of arguments, statements that make such a call."""
    program = program_of("".join(f"typedef {type} Trial{type};" for type in TRIAL_TYPES))
    calls = defaultdict(list)
    for trial in map(declared.symbol_type, program.scope.symbols()):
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


def test_slangc_accepts_each_signature(tmp_path):
    calls = trial_calls()
    errors = errors_in(sorted({body for bodies in calls.values() for body in bodies}), tmp_path)
    # Without some errors among the wrong trial types, the compiler cannot have checked anything.
    assert errors and len(calls) > 1000
    assert {name: errors[bodies[0]] for (name, _), bodies in calls.items() if errors.keys() >= set(bodies)} == {}
