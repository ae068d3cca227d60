from shadels.semantics.conformance.links import (
    implementation_in,
    requirements_met_by,
)
from shadels.semantics.describe import qualified_name
from shadels.semantics.inference.declared import symbol_type
from shadels.semantics.walk import declarations
from tests.support import program_of

TEXT = """
    interface IShape { float area(); int sides() { return 0; } property int id { get; } }
    interface IQuad : IShape {}
    struct Disc : IShape { int id; float area() { return 1; } float area(float scale) { return scale; } }
    namespace tiles { struct Square : IQuad { int id; float area() { return 1; } override int sides() { return 4; } } }
    struct Late { int id; float area() { return 1; } }
    extension Late : IShape {}
    struct Unrelated { float area() { return 1; } }
"""


def setting():
    scope = program_of(TEXT).scope
    return scope, lambda name: [each for each in declarations(scope) if qualified_name(each) == name]


def test_from_a_member_to_its_requirements():
    _, named = setting()
    assert [requirements_met_by(each) for each in named("Disc.area")] == [named("IShape.area"), []]
    assert requirements_met_by(*named("Late.id")) == named("IShape.id")
    assert requirements_met_by(*named("Unrelated.area")) == []


def test_a_type_without_its_own_member_uses_the_default():
    scope, named = setting()
    (default,) = named("IShape.sides")
    assert implementation_in(symbol_type(*named("Disc")), default, scope).symbol is default
    assert implementation_in(symbol_type(*named("Unrelated")), default, scope) is None
