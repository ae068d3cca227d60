// --- what can be written through an argument
void put(out int x) { x = 0; }
void edit(inout int x) {}
void edit2(inout int2 x) {}
void editFloat(inout float x) {}
enum Colour { red }
struct Box { int n; static const int limit = 1; static int shared; property int got { get { return n; } } }
int plain; uniform int marked; static int own; static const int fixed = 1; groupshared int tile;
cbuffer Constants { int inBuffer; }
ConstantBuffer<Box> constants;
struct Resources { RWStructuredBuffer<int> data; int n; }
ParameterBlock<Resources> block;
RWStructuredBuffer<Box> writable; StructuredBuffer<Box> readable; RWTexture2D<int> image; Texture2D<int> picture;
RWStructuredBuffer<int> many[2];
Box make() { return {}; }
void run<let N : int>(int value, const int constant, uniform int host, int* pointer, Box box, int2 v, float f, uint u)
{
    let named = 1; var free = 1; const int local = 1;
    put(value);
    put(constant); //~ error call-contract
    put(host);
    put(named); //~ error call-contract
    put(free);
    put(local); //~ error call-contract
    put(N); //~ error call-contract
    put(plain); //~ error call-contract
    put(marked); //~ error call-contract
    put(own);
    put(fixed); //~ error call-contract
    put(tile);
    put(inBuffer); //~ error call-contract
    put(constants.n); //~ error call-contract
    put(block.n); //~ error call-contract
    put(block.data[0]);
    put(many[0][1]);
    put(writable[0].n);
    put(readable[0].n); //~ error call-contract
    put(image[int2(0)]);
    put(picture[int2(0)]); //~ error call-contract
    put(*pointer);
    put(pointer[1]);
    put(box.got); //~ error call-contract
    put(Box.limit); //~ error call-contract
    put(box.limit); //~ error call-contract
    put(Box.shared);
    put(make().n); //~ error call-contract
    put(value + 1); //~ error call-contract
    put(-value); //~ error call-contract
    put(value++); //~ error call-contract
    put(++value); //~ error call-contract
    put(value = 1);
    put(value += 1); //~ error call-contract
    put(value > 0 ? value : free); //~ error call-contract
    put((int)value);
    put(int(value));
    put((int)u); //~ error call-contract
    put((int)f); //~ error call-contract
    put(u);
    put(f); //~ error call-contract
    editFloat(value); //~ error call-contract
    edit2(v.xx); //~ error call-contract
    edit2(v.yx);
    edit2(value); //~ error call-contract
    edit2(int2(1, 2)); //~ error call-contract
    edit((value));
    sincos(f, f, 1.0); //~ error call-contract
    InterlockedAdd(fixed, 1); //~ error call-contract
    InterlockedAdd(tile, 1, 2); //~ error call-contract
    picture.GetDimensions(1, u); //~ error call-contract
    picture.GetDimensions(value, free);
}
func modern(x: int, inout y: int) { put(y);
    put(x); //~ error call-contract
}
void borrowed(__constref Box box) { put(box.n); }
struct Made { int n; __init(out int x) { x = 0; n = 0; } }
void construct() { Made(1); } //~ error call-contract
void optional(Optional<int> given) { if (let x = given) put(x); } //~ error call-contract

// --- assignments
struct Box { int n; int list[2]; float2 v; static int shared; RWStructuredBuffer<int> data; int* pointer;
    property int got { get { return n; } }
    property int through { get { return data[0]; } [nonmutating] set { data[0] = newValue; } }
    property int stored { get { return n; } set { n = newValue; } }
    property int sneaky { get { return n++; } } //~ error call-contract
    property int wrong { get { return n; } [nonmutating] set { n = newValue; } }
    __subscript(int i) -> int { get { return list[i]; } set { list[i] = newValue; } }
    void a() { list[0] = 1; } //~ error call-contract
    void b() { v.x = 1; } //~ error call-contract
    void c() { n++; } //~ error call-contract
    void d() { --n; } //~ error call-contract
    void e() { shared = 1; data[0] = 1; *pointer = 1; pointer[0] = 1; }
    void f() { through = 1; }
    void g() { stored = 1; } //~ error call-contract
    void h() { this[0] = 1; } //~ error call-contract
    void i() { this = this; } //~ error call-contract
    void j() { var copy = this; copy.n = 1; }
    [mutating] void k() { got = 1; } //~ error call-contract
    void l(out int x) { x = 0; }
    void m() { l(n); } //~ error call-contract
    [constref] void o() { n = 1; } //~ error call-contract
    [__ref] void p() { n = 1; }
}
class Object { int n; void set() { n = 1; } } //~ error call-contract
int plain; static const int fixed = 1; StructuredBuffer<int> readable; ConstantBuffer<Box> constants;
cbuffer Constants { int inBuffer; }
void run(int value, const int constant, float2 v, Box given)
{
    let named = 1; let box = given; let object = new Object();
    value = 1;
    constant = 1; //~ error call-contract
    named += 1; //~ error call-contract
    plain = 1; //~ error call-contract
    fixed++; //~ error call-contract
    inBuffer = 1; //~ error call-contract
    readable[0] = 1; //~ error call-contract
    constants.n = 1; //~ error call-contract
    box.data[0] = 1;
    box.through = 1;
    box.stored = 1; //~ error call-contract
    box[0] = 1; //~ error call-contract
    object.n = 1; //~ error call-contract
    v.xx = float2(1); //~ error call-contract
}

// --- mutating calls
struct Counter { int n; [mutating] void tick() { n++; } static Counter make() { return {}; }
    [mutating] void both(int x) {} void both(float x) {}
    property Counter copy { get { return this; } }
    static void fromStatic() { tick(); } //~ error call-contract
    static int readsField() { return n; } //~ error call-contract
    static int readsThis() { return this.n; } //~ error call-contract
}
struct Outer { Counter inner; Counter list[2]; void a() { inner.tick(); } //~ error call-contract
    [mutating] void b() { inner.tick(); list[0].tick(); }
    __init() { inner.tick(); }
}
Counter global; ConstantBuffer<Counter> constants; static const Counter fixed = {};
void run(Outer outer, Counter list[2], in Counter marked, const Counter constant, out Counter result, Counter* pointer)
{
    outer.inner.tick();
    list[0].tick(); //~ warning call-contract
    marked.tick(); //~ warning call-contract
    (marked).tick();
    constant.tick(); //~ error call-contract
    result.tick();
    pointer->tick();
    global.tick(); //~ error call-contract
    constants.tick(); //~ error call-contract
    fixed.tick(); //~ error call-contract
    Counter.make().tick(); //~ error call-contract
    result.copy.tick(); //~ error call-contract
    constant.both(1);
    Counter.tick(); //~ error call-contract
}
func modern(c: Counter) { c.tick(); } //~ error call-contract
struct Holder<T> { T held; Counter counter; }
void generic<T>(Holder<T> holder) { holder.counter.tick(); }
void buffers(RWStructuredBuffer<Counter> given) { given[0].tick(); }
void query(RayQuery<0> given) { given.Proceed(); } //~ error call-contract
void stream(TriangleStream<Counter> given) { given.RestartStrip(); }

// --- lambdas
struct Counter { int n; [mutating] void tick() { n++; }
    [mutating] void inside() { let f = () => { n = 1; return 1; }; }
}
static int total;
void put(out int x) { x = 0; }
void run(inout int given)
{
    int local = 0; Counter counter = {};
    let a = () => { local = 1; return 1; }; //~ error call-contract
    let b = () => { counter.tick(); return 1; }; //~ error call-contract
    let c = () => { put(given); return 1; }; //~ error call-contract
    let d = (int x) => { int own = x; own++; x = 2; total = 1; return own; };
    let e = (Counter x) => { x.tick(); return 1; }; //~ warning call-contract
}

// --- aliases
void two(inout int a, inout int b) {}
void mixed(int a, out int b) { b = a; }
void mixedFloat(float a, out int b) { b = 1; }
void three(inout int a, int b, inout int c) {}
struct Pair { int a; int b; static int s; [mutating] void mix(inout Pair other) {} void read(inout Pair other) {}
    [mutating] void own() { two(a, this.a); } //~ warning call-contract
    [mutating] void own2() { two(a, a); } //~ warning call-contract
    [mutating] void self() { mix(this); } //~ warning call-contract beyond
}
void whole(inout Pair p, inout int n) {}
void vectors(inout int2 a, inout int2 b) {}
static const int zero = 0;
RWStructuredBuffer<int> data; groupshared int tile;
void run(int n, int k, int list[2], int2 v, int4 w, float f, inout Pair p, inout Pair q)
{
    two(n, (n)); //~ warning call-contract
    two(p.a, p.a); //~ warning call-contract
    two(p.a, q.a);
    two(list[0], list[0]); //~ warning call-contract
    two(list[k], list[k]);
    two(list[zero], list[zero]);
    two(list[0], list[0u]); //~ warning call-contract
    two(v.x, v.x); //~ warning call-contract beyond
    two(v[0], v[0]); //~ warning call-contract
    vectors(w.xy, w.yz);
    two(data[0], data[0]);
    two(Pair.s, Pair.s); //~ warning call-contract
    mixedFloat(n, n); //~ warning call-contract
    mixed((int)n, n); //~ warning call-contract
    mixed(int(n), n); //~ warning call-contract
    mixedFloat(float(n), n); //~ warning call-contract
    mixed(v.x, v.x);
    three(n, k, n); //~ warning call-contract
    whole(p, p.a);
    p.mix(p); //~ warning call-contract beyond
    sincos(f, f, f); //~ warning call-contract
    modf(f, f); //~ warning call-contract
    InterlockedAdd(tile, tile); //~ warning call-contract
    InterlockedAdd(tile, n, n); //~ warning call-contract
    two(
        n, //~ warning call-contract
        n);
    mixed(
        n,
        n); //~ warning call-contract
}

// --- discarded results
import lib.shapes;
[NoDiscard] int count() { return 1; }
struct Queue { [NoDiscard] bool push() { return true; } [NoDiscard] static bool make() { return true; }
    [NoDiscard] __init() {}
    void own() { push(); } //~ error call-contract
}
[NoDiscard] T same<T>(T x) { return x; }
void run(Queue queue, bool flag)
{
    count(); //~ error call-contract
    (count()); //~ error call-contract
    (void)count();
    let kept = count();
    count() + 1;
    flag ? count() : 1; //~ error call-contract
    flag && queue.push(); //~ error call-contract
    queue.push() && flag;
    count(), count(); //~ error call-contract
    for (count(); flag;) {} //~ error call-contract
    for (; flag; count()) {} //~ error call-contract
    if (flag) count(); //~ error call-contract
    Queue.make(); //~ error call-contract
    Queue();
    same(1); //~ error call-contract
    same<int>(1); //~ error call-contract
    tryGrow(); //~ error call-contract
    queue
        .push(); //~ error call-contract
}

// --- deprecation
import lib.shapes;
[deprecated("a")] struct Old { int n; Old twin() { return this; } } //~ warning call-contract
[deprecated("b")] static const int limit = 1;
[deprecated("c")] typealias Number = int;
[deprecated("d")] interface IOld {}
[deprecated("e")] enum Mode { on }
[deprecated("f")] T same<T>(T x) { return x; }
struct Box
{
    [deprecated("g")] int n;
    [deprecated("h")] property int p { get { return 1; } }
    [deprecated("i")] __init(float x) { n = 1; } //~ warning call-contract
    __init(int x) {} //~ warning call-contract missed
    [deprecated("j")] __subscript(int i) -> int { get { return 1; } }
    [deprecated("k")] void old() {}
}
[deprecated("l")] Box operator+(Box a, Box b) { return a; }
[deprecated("m")] void older() { same(1); } //~ warning call-contract
struct Conforms : IOld {} //~ warning call-contract
void parameter(Old old) {} //~ warning call-contract
interface IShape { float size(); }
struct Square : IShape { [deprecated("n")] float size() { return 1; } }
void run<T : IShape>(Box box, Square square, T shape, [deprecated("o")] int given)
{
    int a = limit; //~ warning call-contract
    Number b; //~ warning call-contract
    let c = Mode.on; //~ warning call-contract
    same<int>(1); //~ warning call-contract
    a = box.n; //~ warning call-contract
    a = box.p; //~ warning call-contract
    Box(1.0);
    Box(1);
    a = box[0]; //~ warning call-contract
    box.old(); //~ warning call-contract
    box + box; //~ warning call-contract
    Legacy legacy; //~ warning call-contract
    square.size(); //~ warning call-contract
    shape.size();
    a = given; //~ warning call-contract
}

// --- out parameters that are not written
struct Pair { int a; int b; }
struct Empty {}
void never(
    out int x)
{
} //~ warning call-contract
void early(bool flag, out int x)
{
    if (flag)
        return; //~ warning call-contract
    x = 1;
}
int returns(out int x)
{
    return 1; //~ warning call-contract
}
void branch(bool flag, out int x)
{
    if (flag) x = 1;
}
void part(out Pair p) { p.a = 1; }
void empty(out Empty e) {} //~ warning call-contract
void passed(out int x) { never(x); }
int reads(out int x)
{
    int y = x; //~ warning call-contract
    x = 1;
    return y;
}
void generic<T>(out T x) {} //~ warning call-contract
void texture(out Texture2D x) {} //~ warning call-contract
void discards(out int x) { discard; } //~ warning call-contract
void updates(out int x)
{
    x += 1; //~ warning call-contract
}

// --- calls in differentiable functions
float plain(float x) { return x; }
float fromInt(int x) { return x; }
float nothing() { return 1; }
float detached(no_diff float x) { return x; }
no_diff float result(float x) { return x; }
void output(float x, out float y) { y = x; }
[ForwardDifferentiable] float forward(float x) { return x; }
[TreatAsDifferentiable] float treated(float x) { return x; }
float custom(float x) { return x; }
[ForwardDerivativeOf(custom)] DifferentialPair<float> customForward(DifferentialPair<float> x) { return x; }
[BackwardDerivativeOf(custom)] void customBackward(inout DifferentialPair<float> x, float d) {}
float3 vectors(float3 x) { return x; }
struct Plain { float v; float get() { return v; } float with(float x) { return x; } }
struct Point : IDifferentiable { float v; float get() { return v; } }
Plain makePlain(float x) { return { x }; }
Point makePoint(float x) { return { x }; }
float global;
[Differentiable] float a(float x) { return plain(1.0) * x; }
[Differentiable] float b(float x) { return fromInt(1) * nothing() * x; }
[Differentiable] float c(float x) { return detached(x); }
[Differentiable] float d(float x) { return result(x); }
[Differentiable] float e(float x) { plain(x); return x; }
[Differentiable] float f(float x) { float unused = plain(x); return x; }
[Differentiable] float g(float x) { float y = plain(x); return y * 2; } //~ error call-contract
[Differentiable] float h(float x) { if (plain(x) > 0) return x; return 0; }
[Differentiable] float i(float x) { return forward(x); } //~ error call-contract
[ForwardDifferentiable] float j(float x) { return forward(x); }
[ForwardDifferentiable] float k(float x) { return plain(x); } //~ error call-contract
[Differentiable] float l(float x) { return treated(x) + custom(x); }
[Differentiable] float m(float x) { return detach(plain(x)); } //~ error call-contract
[Differentiable] float n(float x) { return plain(detach(x)); } //~ error call-contract
[Differentiable] float o(no_diff float x) { return plain(x); } //~ error call-contract
[Differentiable] float p(float x) { return plain(global); } //~ error call-contract
[Differentiable] int q(float x) { return int(plain(x)); }
[Differentiable] float r(float x) { return int(plain(x)); }
[Differentiable] void s(float x, out float y) { y = plain(x); }
[Differentiable] float t(float x) { float y; output(x, y); return y; }
[Differentiable] float u(Plain v) { return v.get(); }
[Differentiable] float v(Plain v, float x) { return v.with(x); } //~ error call-contract
[Differentiable] float w(Point v) { return v.get(); } //~ error call-contract
[Differentiable] float x(float x) { return makePlain(x).v; }
[Differentiable] float y(float x) { return makePoint(x).v; } //~ error call-contract
[Differentiable] float z(float x) { return vectors(float3(x)).x; } //~ error call-contract
[Differentiable] int aa(float x) { return int(sin(plain(x))); } //~ error call-contract
[Differentiable] float ac(float x) { float c = 2; return plain(c); }
[Differentiable] float ad(float x) { float y = 0; y += plain(x); return y; } //~ error call-contract
[Differentiable] float ae(float x) { float y = plain(x); y = x; return y; }
[Differentiable] float af(float x) { return no_diff(plain(x)); }
[Differentiable] float ag(float x) { return no_diff plain(plain(x)); }
[Differentiable] float ah(float x) { return x > 0 ? plain(x) : x; } //~ error call-contract
[TreatAsDifferentiable] float ai(float x) { return plain(x); }
[Differentiable] float aj(float x) { no_diff float y = plain(x); return y; } //~ error call-contract
[Differentiable] float ak(float x, int i) { return plain(i); } //~ error call-contract
[Differentiable] float al(float x) { return plain(x * 2); } //~ error call-contract
[Differentiable] float am(float x) { return asfloat(asuint(x)) + WaveActiveSum(x); } //~ error call-contract
[Differentiable] float an(float x) { return floor(x) + frac(x) + ddx(x) + step(x, 1.0); } //~ error call-contract
[Differentiable] [PreferRecompute] float ao(float x) { return plain(x); } //~ error call-contract
interface ICurve { float at(float t); [Differentiable] float smooth(float t); }
[Differentiable] float ap(ICurve c, float x) { return c.at(x); } //~ error call-contract
[Differentiable] float aq(ICurve c, float x) { return c.smooth(x); }
[Differentiable] float ar(IFunc<float, float> f, float x) { return f(x); } //~ error call-contract
[Differentiable] T kept<T : IFloat>(T x) { return x; }
T same<T : IFloat>(T x) { return x; }
T whatever<T>(T x) { return x; }
[Differentiable] float at(float x) { return same(x); } //~ error call-contract
[Differentiable] float au(float x) { return whatever(x); } //~ error call-contract
[Differentiable] float av(float x) { float y = x * 2; return plain(y); } //~ error call-contract
struct Model { [Differentiable] float a(float x) { return own(x); } float own(float x) { return x; } } //~ error call-contract

// --- no_diff outside a differentiable function
float plain(float x) { return x; }
float a(float x) { return no_diff plain(x); } //~ error call-contract
[Differentiable] float b(float x) { return no_diff x; } //~ error call-contract
[Differentiable] float c(float x) { return no_diff sin(x); }

// --- what a mutating call stands on
struct C { int n; [mutating] void tick() { n++; } }
struct O { C c; }
void a(O o) { o.c.tick(); }
void b(C l[2][2]) { l[0][1].tick(); } //~ warning call-contract
void c(C c) { c
  .tick( //~ warning call-contract
  ); }
void d(const C c) { c
  .tick( //~ error call-contract
  ); }
void f(uniform C c) { c.tick(); } //~ warning call-contract
struct G<T> { T v; [mutating] void set() {} }
void g<T>(G<T> x) { x.set(); } //~ warning call-contract
interface I { [mutating] void t(); }
void h<T:I>(T x[2]) { x[0].t(); }
struct S : I { [mutating] void t() {} }
void i(S s) { s.t(); } //~ warning call-contract
extension<T:I> T { [mutating] void u() {} }
void j<T:I>(T x) { x.u(); } //~ warning call-contract
interface D { [mutating] void t() {} }
struct SD : D {}
void k(SD s) { s.t(); }
void l(const SD s) { s.t(); } //~ error call-contract
void m(const I s) { s.t(); } //~ error call-contract
void n(I s[2]) { s[0].t(); }
void o(StructuredBuffer<I> s) { s[0].t(); } //~ error call-contract
I mk() { return S(); }
void p() { mk().t(); } //~ error call-contract
struct W { I i; void q() { i.t(); } } //~ error call-contract
extension int { [mutating] void z() { this = 0; } }
void r(int x, int2 v) { x.z();  //~ warning call-contract
 v.x.z();
 }
struct P { int n; [mutating] void s(C c) { c.tick(); } property int next { [mutating] get { return n++; } } } //~ warning call-contract
int t(const P p) { return p.next; }

// --- taking derivatives
[Differentiable] float f(float x) { return x; }
float plain(float x) { return x; }
float g(float x) { return fwd_diff(plain)(diffPair(x, 1.0)).d; } //~ error call-contract
float h(float x) { return fwd_diff(f)(diffPair(x, 1.0)).d; }
[ForwardDifferentiable] float fw(float x) { return x; }
void i(inout DifferentialPair<float> x) { bwd_diff(fw)(x, 1.0); } //~ error call-contract
void j(DifferentialPair<float> x) { bwd_diff(f)(diffPair(1.0), 1.0); } //~ error call-contract missed

// --- attributes of requirements
interface I { [NoDiscard] bool p(); [deprecated("x")] void d(); [NoDiscard] bool q() { return true; } }
struct S : I { bool p() { return true; } void d() {} }
void a(S s, I i) { s.p();
 s.d();
 i.d(); //~ warning call-contract
 s.q(); //~ error call-contract
 i.q(); //~ warning call-contract beyond
}
void b(I i) { defer i.p(); } //~ warning call-contract beyond

// --- paths to a return
void f(out int x, bool c)
{
    if (c) { x = 1; return; }
    if (!c)
        return; //~ warning call-contract
} //~ warning call-contract
void g(out int x, bool c)
{
    for (int i = 0; i < 2; i++)
    {
        if (c) return;
        x = 1;
    }
}
void h(out int x, bool c)
{
    if (c) { x = 1; return; }
} //~ warning call-contract
void i(out int x) { return; //~ warning call-contract
}
void j(out int x)
{
    if (false) return;
    x = 1;
}
void k(out int x)
{
    for (;;) {}
}
struct S { __init(out int x) {} //~ warning call-contract
 [ForceInline] void m(out float3 v) {} //~ warning call-contract
}
interface I { void m(out int x) {} } //~ warning call-contract
void l(out int x, out int y)
{
    x = 1;
} //~ warning call-contract
[shader("vertex")] void vs(out float4 p : SV_Position) {} //~ warning call-contract
struct V { float4 p : SV_Position; }
[shader("mesh")][numthreads(1,1,1)][outputtopology("triangle")] void ms(out vertices V v[3], out indices uint3 t[1]) {}
void m(out int x) { __intrinsic_asm "x"; }

// --- more that can be deprecated
struct D { [deprecated("x")] __init(float x) {} __init(int x) {} }
void a() { D d = D(1.0); }
[deprecated("x")] namespace N { void f() {} }
void b() { N.f(); } //~ warning call-contract
[deprecated("x")] void proto();
void proto() {}
void c() { proto(); } //~ warning call-contract
[deprecated("x")] struct G<T> { T v; }
void d(G<int> g) {} //~ warning call-contract
[deprecated("x")] struct Old { int n; int f() { return n; } }
extension Old {} //~ warning call-contract
[deprecated("x")] void rec(int a) {}
void e() { [deprecated("y")] int v = 1;
 v++; } //~ warning call-contract

// --- directions on variables
void f() { out float r = 1; } //~ error call-contract
void g() { inout float r = 1; } //~ error call-contract
struct S { out int x; } //~ error call-contract

// --- other ways to write
struct C { int n; [mutating] void t() { n++; } [mutating] int operator()(int x) { return n++; } [mutating] void g<T>(T x) {} }
interface I { property int p { get; } property int q { get; set; } __subscript(int i) -> int { get; } }
void a<T : I>(T x, const T y, inout T z) { x.q = 1;
 x.p = 1; //~ error call-contract
 y.q = 1; //~ error call-contract
 z[0] = 1; //~ error call-contract
}
void b(const C c) { c(1); } //~ error call-contract
void d(const C c) { c.g<int>(1); } //~ error call-contract
void e(IMutatingFunc<int,int> f, const IMutatingFunc<int,int> g) { f(1);
 g(1); } //~ error call-contract
void h(C c) { c(1); } //~ warning call-contract
void i() { for (let k = 0; k < 2; k++) {} } //~ error call-contract
struct S { C c; static C s; void f() { s.t(); } void g() { this.c.t(); } //~ error call-contract
 void h() { let l = () => { c.t(); return 1; }; } } //~ error call-contract
void put(out int x) { x = 0; }
void gen<T>(out T x) { x = x; }
void j() { gen(1); } //~ error call-contract
enum E { a }
void pe(out E e) { e = E.a; }
void k() { pe(E.a); } //~ error call-contract
void l() { put({}); } //~ error call-contract
static const int tab[2] = {1,2};
void m() { put(tab[0]); } //~ error call-contract
void n(Tuple<int,int> t, const Tuple<int,int> u) { put(t._0);
 put(u._0); }
void o(RWByteAddressBuffer b) { b.InterlockedAdd(0, 1, 2); } //~ error call-contract
void p(uniform RWStructuredBuffer<C> b, uniform C u) { b[0].t(); u.n = 1; }
void q(Optional<C> o) { o.value.t(); } //~ error call-contract
void dflt(int a, out int b, int c = 1) { b = 1; }
void s() { dflt(1, 2); } //~ error call-contract
struct Ac { int n; __subscript(int i) -> int { get { n = 1; return n; } } } //~ error call-contract
extension C { void x() { t(); } [mutating] void y() { t(); } } //~ error call-contract
extension<T : IFloat> T { void z() { this = T(1.0); } } //~ error call-contract
interface D { property int p { get; set; } void w() { p = 1; } } //~ error call-contract

// --- the ways that a derivative takes
float plain(float x) { return x; }
interface IC { [Differentiable] float at(float t); float no(float t); [ForwardDifferentiable] float fw(float t);
 [Differentiable] float dd(float t) { return no(t); } } //~ error call-contract
[Differentiable] float a<T : IC>(T c, float x) { return c.fw(x); } //~ error call-contract
[Differentiable] float b(float x) { let f = (float y) => plain(y); return f(x); } //~ error call-contract missed
[Differentiable] float c(float x) { float s = 0; [MaxIters(4)] for (int i = 0; i < 4; i++) s += plain(x); return s; } //~ error call-contract
[Differentiable] float d(float x) { float3 v = float3(plain(x), 0, 0); return v.x; } //~ error call-contract
[Differentiable] float e(float x) { float3 v = 0; v.x = plain(x); return v.x; }
[Differentiable] float f(float x) { float l[2] = { plain(x), 1 }; return l[0]; } //~ error call-contract
[BackwardDifferentiable] float g(float x) { return -plain(x); } //~ error call-contract
struct P : IDifferentiable { float v; [Differentiable] float m() { return n(); } float n() { return v; } //~ error call-contract
  [Differentiable] float o() { return plain(v); } static float st(float x) { return x; } } //~ error call-contract
[Differentiable] float h(float x) { return P.st(x); } //~ error call-contract
[Differentiable] P i(float x) { return P(plain(x)); } //~ error call-contract
[Differentiable] P j(float x) { P p; p.v = plain(x); return p; }
[Differentiable] void k(inout float x) { x = plain(x); }
Texture2D<float> tex; SamplerState ss;
[Differentiable] float l(float2 uv) { return tex.Sample(ss, uv); } //~ error call-contract
[Differentiable] float m(float x) { return floor(x); } //~ error call-contract
[Differentiable] float n(float x) { return lerp(x, plain(x), 0.5); } //~ error call-contract
[Differentiable] float o(float x) { return max(x, plain(x)); } //~ error call-contract
[BackwardDerivative(pb)] float cust(float x) { return plain(x); }
void pb(inout DifferentialPair<float> x, float d) {}
[Differentiable] float p(float x) { return cust(x); }
[ForwardDerivative(pf)] float cf(float x) { return plain(x); }
DifferentialPair<float> pf(DifferentialPair<float> x) { return x; }
[Differentiable] float q(float x) { return cf(x); } //~ error call-contract
[ForwardDifferentiable] float r(float x) { return cust(x); }
[Differentiable] float s(float x) { return plain(x) > 0 ? x : 0; }
[Differentiable] float t(float x) { float y = plain(x); if (x > 0) y = x; return y; } //~ error call-contract missed
[Differentiable] float u(float x) { return plain(no_diff plain(x)); } //~ error call-contract
[Differentiable] T v<T : IFloat>(T x) { return id(x); } //~ error call-contract
T id<T : IFloat>(T x) { return x; }
