// --- parameters and results
struct Pair { int a; int b; }
interface IScale { float scale(float x); }
struct Converts : IScale { int scale(int x) { return x; } }
struct Wider : IScale { double scale(double x) { return x; } }
struct Splats : IScale { float scale(float3 x) { return x.x; } }
struct Vectors : IScale { float3 scale(float x) { return x; } } //~ error conformance
struct Nothing : IScale { void scale(float x) {} } //~ error conformance
struct Structs : IScale { float scale(Pair x) { return 1; } } //~ error conformance
struct Fewer : IScale { float scale() { return 1; } } //~ error conformance
struct More : IScale { float scale(float x, float y) { return 1; } } //~ error conformance
struct Static : IScale { static float scale(float x) { return x; } }
struct Generic : IScale { T scale<T>(T x) { return x; } }
struct Field : IScale { float scale; }
struct Prototype : IScale { float scale(float x); }
interface IRun { void run(); }
struct Returns : IRun { int run() { return 1; } }

// --- the line that is blamed
struct Pair { int a; int b; }
interface IScale { float scale(float x); [mutating] void grow(); }
struct One : IScale
{
    float scale(Pair x) { return 1; } //~ error conformance
    void grow() {}
}
struct Two : IScale //~ error conformance
{
    float scale(Pair x) { return 1; }
    float scale() { return 1; }
    void grow() {}
}
struct Result : IScale
{
    Pair scale(float x) { return {}; } //~ error conformance
    float scale() { return 1; }
    void grow() {}
}
struct Mutates : IScale
{
    [mutating]
    float scale(float x) { return 1; } //~ error conformance
    void grow() {}
}
struct Both
    : IScale //~ error conformance
{
    float scale(Pair x) { return 1; } //~ error conformance
}
struct Direction : IScale
{
    float scale(
        inout float x) { return 1; } //~ error conformance
    void grow() {}
}

// --- directions
interface IRead { void read(out int x); }
struct In : IRead { void read(int x) {} } //~ error conformance
struct InOut : IRead { void read(inout int x) {} } //~ error conformance
struct Out : IRead { void read(out int x) { x = 0; } }
struct Unsigned : IRead { void read(out uint x) { x = 0; } }
struct Float : IRead { void read(out float x) { x = 0; } } //~ error conformance
interface IEdit { void edit(inout int x); }
struct In2 : IEdit { void edit(int x) {} }
struct Out2 : IEdit { void edit(out int x) { x = 0; } }
struct Spelled : IEdit { void edit(in out int x) {} }
interface ITake { void take(int x); }
struct Const : ITake { void take(const int x) {} }
struct Borrowed : ITake { void take(__constref int x) {} } //~ error conformance
struct Out3 : ITake { void take(out int x) { x = 0; } } //~ error conformance

// --- statics
interface IMake { static int make(); static This twice(This x); }
struct Good : IMake { static int make() { return 1; } static Good twice(Good x) { return x; } }
struct Receiver : IMake { static int make() { return 1; } Receiver twice() { return this; } }
struct Instance : IMake
{
    int make() { return 1; } //~ error conformance
    static This twice(This x) { return x; }
}
interface IKernel { static const int taps; }
struct Plain : IKernel
{
    int taps; //~ error conformance
}
struct Mutable : IKernel
{
    static int taps = 1; //~ error conformance
}
struct Unsigned : IKernel
{
    static const uint taps = 1; //~ error conformance
}
struct Method : IKernel { static int taps() { return 1; } } //~ error conformance

// --- properties and subscripts
interface ISized { property int size { get; set; } } //~ error conformance missed
struct ReadOnly : ISized
{
    property int size { get { return 1; } } //~ error conformance
}
struct Converts : ISized { uint size; }
struct Method : ISized { int size() { return 1; } } //~ error conformance
struct Constant : ISized { static const int size = 1; } //~ error conformance
struct Static : ISized { static int size; }
struct None : ISized {} //~ error conformance
interface IGet { property int size { get; } }
struct Settable : IGet { property int size { get { return 1; } set {} } }
struct Constant2 : IGet { static const int size = 1; }
struct Mutating : IGet { int n; property int size { [mutating] get { return n++; } } }
interface IList { __subscript(int i) -> float { get; set; } }
struct Full : IList { __subscript(int i) -> float { get { return 1; } set {} } }
struct Half : IList
{
    __subscript(int i) -> float { get { return 1; } } //~ error conformance
}
struct Other : IList { __subscript(uint i) -> float { get { return 1; } set {} } }
struct Absent : IList {} //~ error conformance

// --- constructors
interface IFromInt { __init(int value); }
struct Converts : IFromInt { float v; __init(float x) { v = x; } }
struct Defaulted : IFromInt { int v; __init(int x, int y = 1) { v = x; } }
struct TwoArguments : IFromInt
{
    int v;
    __init(int x, int y) { v = x; } //~ error conformance
}
struct Implicit : IFromInt //~ error conformance
{
    int v;
}
interface IEmpty { __init(); }
struct Written : IEmpty { int v; __init() { v = 0; } }
struct Unwritten : IEmpty { int v; } //~ error conformance
struct Initialised : IEmpty { int v = 0; } //~ error conformance
struct Other : IEmpty { int v; __init(int x) { v = x; } }
struct Bare : IEmpty {} //~ error conformance
struct Default : IDefaultInitializable { int v; }

// --- associated types
interface INamed { int id(); }
struct Named : INamed { int id() { return 1; } }
struct Anonymous {}
interface IStore { associatedtype Item : INamed; Item take(); }
struct Good : IStore { typedef Named Item; Named take() { return {}; } }
struct Unbound : IStore //~ error conformance
{
    typealias Item = Anonymous;
    Item take() { return {}; }
}
struct Nested : IStore //~ error conformance
{
    struct Item {}
    Item take() { return {}; }
}
struct Disagrees : IStore
{
    typealias Item = Named;
    Anonymous take() { return {}; } //~ error conformance
}
struct Missing : IStore //~ error conformance
{
    Named take() { return {}; } //~ error conformance missed
}
struct Variable : IStore
{
    int Item; //~ error conformance
    Named take() { return {}; } //~ error conformance missed
}
struct Parameter<Item : INamed> : IStore { Item take() { return {}; } } //~ error conformance
struct Passed<T : INamed> : IStore { typealias Item = T; T held; T take() { return held; } }

// --- generics
interface INamed { int id(); }
interface IBox<T> { T get(); void put(T value); }
struct Pair { int a; int b; }
struct Ints : IBox<int> { int get() { return 1; } void put(int value) {} }
struct Any<U> : IBox<U> { U held; U get() { return held; } void put(U value) {} }
struct Wrong : IBox<Pair> { Pair get() { return {}; } void put(float2 value) {} } //~ error conformance
struct Twice : IBox<int>, IBox<Pair> { int get() { return 1; } void put(int value) {} } //~ error conformance
interface IVisit { int visit<T : INamed>(T item); }
struct Renamed : IVisit { int visit<U : INamed>(U item) { return 1; } }
struct Where : IVisit { int visit<U>(U item) where U : INamed { return 1; } }
struct Looser : IVisit { int visit<U>(U item) { return 1; } }
struct Concrete : IVisit
{
    int visit(int item) { return 1; } //~ error conformance
}
struct Existential : IVisit { int visit(INamed item) { return 1; } } //~ error conformance
interface IOther {}
struct Stricter : IVisit
{
    int visit<U : IOther>(U item) { return 1; } //~ error conformance
}

// --- override
interface IShape { int sides() { return 0; } float area(); static int rank() { return 0; } }
struct OnPlain : IShape { override float area() { return 1; } }
struct Converted : IShape { float area() { return 1; } uint sides() { return 1; } } //~ error conformance
struct Defaulted : IShape { float area() { return 1; } int sides(int n = 1) { return 1; } } //~ error conformance
struct Mutating : IShape { float area() { return 1; } [mutating] int sides() { return 1; } }
struct Mutating2 : IShape { float area() { return 1; } [mutating] override int sides() { return 1; } } //~ error conformance
struct Static : IShape { float area() { return 1; } static int rank() { return 1; } } //~ error conformance
struct Static2 : IShape { float area() { return 1; } override static int rank() { return 1; } }
struct Overload : IShape { float area() { return 1; } override int sides(int n) { return 1; } } //~ error conformance
struct Alone { override int sides() { return 1; } } //~ error conformance
struct Late { float area() { return 1; } int sides() { return 1; } }
extension Late : IShape {}
struct Late2 { float area() { return 1; } override int sides() { return 1; } } //~ error conformance
extension Late2 : IShape {}
struct Early : IShape { float area() { return 1; } }
extension Early { int sides() { return 1; } }
struct Third {}
extension Third : IShape { float area() { return 1; } override int side() { return 1; } }
interface IQuad : IShape {}
struct Inherited : IQuad { float area() { return 1; } int sides() { return 4; } } //~ error conformance
struct Inherited2 : IQuad { float area() { return 1; } override int sides() { return 4; } }
override int free() { return 1; } //~ error conformance
interface IProperty { property int size { get; } }
struct Property : IProperty { override property int size { get { return 1; } } } //~ error conformance

// --- inherited requirements
interface INamed { int id(); }
interface IShape : INamed { float area(); } //~ error conformance
struct Square : IShape
{
    float area() { return 1; }
}

// --- inherited requirements, named again
interface INamed { int id(); }
interface IShape : INamed { float area(); }
struct Square : IShape, INamed //~ error conformance
{
    float area() { return 1; }
}

// --- a default of a derived interface
interface INamed { int id(); }
interface IShape : INamed { int id() { return 1; } } //~ error conformance
struct Square : IShape {}

// --- members from elsewhere
interface INamed { int id(); }
interface ITag {}
extension<T : ITag> T { int id() { return 1; } }
struct Tagged : ITag, INamed {}
struct Base { int id() { return 1; } }
struct Derived : Base, INamed {} //~ warning conformance missed
interface IDefault { int id() { return 2; } }
struct Borrows : IDefault, INamed {}
enum Colour { red }
extension Colour : INamed {} //~ error conformance
enum Shade : INamed { dark } //~ error conformance
extension float : INamed {} //~ error conformance
extension int : INamed { int id() { return this; } }
extension<T : IDefault> T : ITag {}
class Object : INamed {} //~ error conformance
typealias Both = INamed & ITag;
struct Conjunction : Both {}
extern struct Linked : INamed;
struct Unnamed {}
export struct Alias : INamed = Unnamed; //~ error conformance
interface IPrivate { int secret(); }
struct Hides : IPrivate { private int secret() { return 1; } }

// --- differentiability
interface ICurve { [Differentiable] float at(float t); }
struct Plain : ICurve
{
    float at(float t) { return t; } //~ error conformance
}
struct Forward : ICurve
{
    [ForwardDifferentiable]
    float at(float t) { return t; } //~ error conformance
}
struct Backward : ICurve { [BackwardDifferentiable] float at(float t) { return t; } }
interface IForward { [ForwardDifferentiable] float at(float t); }
struct Plain2 : IForward
{
    float at(float t) { return t; } //~ error conformance
}
struct Both : IForward { [Differentiable] float at(float t) { return t; } }
interface IPlain { float at(float t); }
struct Extra : IPlain { [Differentiable] float at(float t) { return t; } }
interface IMaybe { [MaybeDifferentiable] float at(float t); }
struct Not : IMaybe { float at(float t) { return t; } }
struct Converts : ICurve
{
    float at(float t, int n = 1) { return t; } //~ error conformance
}
interface IStatic { [Differentiable] static float at(float t); }
struct Static : IStatic
{
    static float at(float t) { return t; } //~ error conformance
}
interface ICount { [Differentiable] int count(int t); }
struct Counts : ICount
{
    int count(int t) { return t; } //~ error conformance
}
[TreatAsDifferentiable] struct Treated : ICurve { float at(float t) { return t; } } //~ error conformance

// --- the compiler's interfaces
struct Point : IDifferentiable { float x; }
struct Ordered : IComparable //~ error conformance
{
    bool equals(Ordered other) { return true; }
}
struct Callable : IFunc<float, float> { float operator()(float x) { return x; } }
struct Silent : IFunc<float, float> {} //~ error conformance
struct List : IArray<int> { int getCount() { return 1; } __subscript(int i) -> int { get { return i; } } }

// --- other modules
import lib.shapes;
struct Sealed : ISealed { float area() { return 1; } } //~ error conformance
interface IDerived : ISealed {} //~ error conformance
struct Late {}
extension Late : ISealed { float area() { return 1; } } //~ error conformance
struct FromClosed : Closed {} //~ error conformance
struct FromOpened : Opened {} //~ warning conformance missed
struct Replaces : IPlain { float area() { return 1; } int sides() { return 1; } } //~ error conformance
float measure<T : ISealed>(T shape) { return shape.area(); }

// --- what can be a base
struct Plain {}
interface IFromStruct : Plain {} //~ error conformance
struct Other {}
extension Other : Plain {} //~ error conformance
struct FromScalar : int {} //~ error conformance missed

// --- what an interface can hold
interface IFields { int count; } //~ error conformance
interface IInit { __init() {} } //~ error conformance
interface IFloatConstant { static const float scale; } //~ error conformance
interface IOverride { override int id(); } //~ error conformance

// --- results and arguments of other types
struct One { float v; }
struct Ctor { float v; __init(float x) { v = x; } }
interface I { One a(); }
struct A : I { float a() { return 1; } } //~ error conformance
interface J { Ctor a(); }
struct B : J { float a() { return 1; } } //~ error conformance missed
interface K { void a(One x); }
struct C : K { void a(float x) {} } //~ error conformance
interface L { float a(); }
struct D : L { One a() { return {}; } } //~ error conformance
struct E : L { bool a() { return true; } }
struct G : L { float[2] a() { return {}; } } //~ error conformance
struct H : L { float2x2 a() { return {}; } } //~ error conformance missed
enum En { x }
struct M : L { En a() { return En.x; } } //~ error conformance
interface N { float3 a(); }
struct O : N { float2 a() { return {}; } } //~ error conformance
struct P : N { float4 a() { return {}; } } //~ error conformance
interface Q { This clone(); bool same(This o); }
struct R : Q { R clone() { return this; } bool same(One o) { return true; } } //~ error conformance
struct S : Q { One clone() { return {}; } bool same(S o) { return true; } } //~ error conformance
struct T<X> : L { X a() { X x; return x; } } //~ error conformance missed
struct U<X> : L { } //~ error conformance
interface V { L make(); }
struct W : V { E make() { return {}; } }
struct Y : V { One make() { return {}; } } //~ error conformance
interface Z { void take(L x); }
struct ZA : Z { void take(E x) {} } //~ error conformance
namespace ns { interface I2 { int f(); } struct In : I2 {}; } //~ error conformance
struct Out : ns::I2 { } //~ error conformance
struct Outer { struct Inner : L {}; } //~ error conformance
interface Op { This operator+(This o); }
struct NoOp : Op {} //~ error conformance

// --- several interfaces
interface A { int id(); }
interface B { int id(); }
struct Both : A, B { int id() { return 1; } }
struct None : A, B { }
interface DA { int id() { return 1; } }
interface DB { int id() { return 2; } }
struct DD : DA, DB { }
struct DE : DA, DB { int id() { return 1; } } //~ error conformance
struct DF : DA, A { int id() { return 1; } } //~ error conformance
interface G { T pick<T>(T x) { return x; } }
struct GG : G { U pick<U>(U x) { return x; } } //~ error conformance
struct GH : G { override U pick<U>(U x) { return x; } }
struct GI : G { int pick(int x) { return x; } }
extension<T : A> T : DB { int id() { return 1; } } //~ error conformance
interface M { [mutating] void t() {} }
struct MM : M { void t() {} } //~ error conformance
struct Box<T> {}
extension<T> Box<T> : A {}
extension Box<int> : B { int id() { return 1; } }
extension float3 : A {}
interface Dif { [Differentiable] float f(float x) { return x; } }
struct DI : Dif { float f(float x) { return x; } }
struct DJ : Dif { override float f(float x) { return x; } } //~ error conformance

// --- a generic extension
interface ICost { float cost(); }
interface IShape { float area(); }
extension<T : IShape> T : ICost { } //~ error conformance
