// --- arguments that cannot be written
void put(out float x) { x = 0; }
void edit(inout float x) {}
void edit2(inout float2 x) {}
struct Box { float n; static const float limit; };
static const float Box::limit = 1;
float plain; uniform float marked; static float own; static const float fixed = 1; groupshared float tile;
cbuffer Constants { float inBuffer; float4 list[2]; }
ConstantBuffer<Box> constants; Box loose;
RWStructuredBuffer<Box> writable; StructuredBuffer<Box> readable; RWTexture2D<float> image; Texture2D<float> picture;
Box make() { return (Box)0; }
float number() { return 1; }
void bind(inout RWTexture2D<float> t) {}
template <typename T> void swap(inout T a, inout T b) { T t = a; a = b; b = t; }
export void run(float value, const float constant, float2 v, int i, float2x2 m, bool flag)
{
    float other = 0; uint u;
    put(value);
    put(constant); //~ error call-contract
    put(plain); //~ error call-contract
    put(marked); //~ error call-contract
    put(own);
    put(fixed); //~ error call-contract
    put(tile);
    put(inBuffer); //~ error call-contract
    put(list[0].x); //~ error call-contract
    put(constants.n); //~ error call-contract
    put(loose.n); //~ error call-contract
    put(writable[0].n);
    put(readable[0].n); //~ error call-contract
    put(image[int2(0, 0)]);
    put(picture[int2(0, 0)]); //~ error call-contract
    put(Box::limit); //~ error call-contract
    put(make().n); //~ error call-contract
    put(number()); //~ error call-contract
    put(-value); //~ error call-contract
    put(value++); //~ error call-contract
    put(++value);
    put(value += 1);
    put(flag ? value : other); //~ error call-contract
    put((float)value); //~ error call-contract
    put((float)1); //~ error call-contract
    put((float)i); //~ error call-contract
    put(float(i)); //~ error call-contract
    put(i);
    edit2(v.xx); //~ error call-contract
    edit2(float2(1, 2)); //~ error call-contract
    edit2(m._m00_m00); //~ error call-contract
    bind(image);
    swap(value, fixed); //~ error call-contract
}

// --- overloads
void put(out float x) { x = 0; }
void put(int x) {}
void both(out float x) { x = 0; }
void both(out int x) { x = 0; }
export void run()
{
    put(1.0f);
    both(1.0f); //~ error call-contract
}

// --- assignments
struct Box { float n; void set() { n = 1; } };
float plain; static const float fixed = 1; StructuredBuffer<float> readable; ConstantBuffer<Box> constants;
RWBuffer<float> first; RWBuffer<float> second;
export void run(const float constant, const Box box, float2 v)
{
    constant = 1; //~ error call-contract
    plain = 1; //~ error call-contract
    fixed++; //~ error call-contract
    readable[0] = 1; //~ error call-contract
    constants.n += 1; //~ error call-contract
    box.n = 1; //~ error call-contract
    v.xx = 1; //~ error call-contract
}

// --- aliases
void two(inout float a, inout float b) {}
void mixed(inout float a, out float b) { b = a; }
void reads(float a, inout float b) {}
void outs(out float a, out float b) { a = 0; b = 0; }
struct Pair { float a; float b; void mix(inout Pair other) {} void add(Pair other) {} void self() { two(a, this.a); } }; //~ warning call-contract beyond
static float total; Texture2D<float> picture;
export void run(float n, int k, int j, float list[2], float2 v, Pair p, Pair q)
{
    float unused; uint size;
    two(n, (n)); //~ warning call-contract beyond
    mixed(n, n); //~ warning call-contract beyond
    reads(n, n);
    two(total, total); //~ warning call-contract beyond
    two(p.a, p.a); //~ warning call-contract beyond
    two(p.a, q.a);
    two(list[1], list[2 - 1]); //~ warning call-contract beyond
    two(list[k], list[k]); //~ warning call-contract beyond
    two(list[k], list[j]);
    two(v.x, v.x); //~ warning call-contract beyond
    p.mix(p); //~ warning call-contract beyond
    p.mix(q);
    p.add(p);
    outs(unused, unused);
    picture.GetDimensions(size, size);
    sincos(n, n, v.x);
}

// --- discarded results
[nodiscard] int count() { return 1; }
struct [nodiscard] Status { int code; };
Status attempt() { return (Status)0; }
struct Queue { [nodiscard] bool push() { return true; } };
export void run(Queue queue, bool flag)
{
    count(); //~ warning call-contract
    (count()); //~ warning call-contract
    (void)count();
    int kept = count();
    attempt(); //~ warning call-contract
    queue.push(); //~ warning call-contract
    for (; flag; count()) {} //~ warning call-contract
}

// --- deprecation
[deprecated] float old() { return 1; } //~ warning unknown-attribute
[deprecated] static const int limit = 1; //~ warning unknown-attribute
export float run()
{
    int n = limit; //~ warning call-contract
    return old(); //~ warning call-contract
}

// --- out parameters that are not written
struct Pair { int a; int b; };
enum Mode { on };
export void never(
    out int x)
{
} //~ warning call-contract
export void early(bool flag, out int x)
{
    if (flag)
        return; //~ warning call-contract
    x = 1;
}
export void twice(bool flag, out int x)
{
    if (flag)
        return; //~ warning call-contract
}
export void branch(bool flag, out int x)
{
    if (flag) //~ warning call-contract
        x = 1;
}
export void otherwise(bool flag, out int x)
{
    if (flag) {} //~ warning call-contract
    else x = 1;
}
export void allowed(bool flag, [maybe_unused] out int x)
{
    if (flag) //~ warning call-contract
        x = 1;
}
export void allowedEarly(bool flag, [maybe_unused] out int x)
{
    if (flag) //~ warning call-contract missed
        return;
    x = 1;
}
export int allowedRead([maybe_unused] out int x)
{
    return x; //~ warning call-contract
}
export void both(bool flag, out int x) { if (flag) x = 1; else x = 2; }
export void vectors(out float3 v) {}
export void structs(out Pair p) {}
export void arrays(out float list[2]) {}
export void enums(out Mode mode) {} //~ warning call-contract
export void updated(inout int x, in out int y) {}
export void passed(out int x) { never(x); }
export void updates(out int x)
{
    x += 1; //~ warning call-contract
}
export void steps(out int x)
{
    x++; //~ warning call-contract
}
export void loops(int n, out int x)
{
    for (int i = 0; i < n; i++)
        x = i;
}
template <typename T> void unusedTemplate(out int x) {}
struct Gauge { void read(out float x) {} }; //~ warning call-contract

// --- the warning is turned off
#pragma dxc diagnostic ignored "-Wparameter-usage"
export void never(out int x) {}

// --- static methods
struct Box { float n; float get() { return n; }
    static float field() { return n; } //~ error call-contract
    static float method() { return get(); } //~ error call-contract
    static float size() { return sizeof(n); } //~ error call-contract missed
};
struct Derived : Box { float again() { return Box::get(); } };
export float run() { return Box::get(); } //~ error call-contract

// --- directions on variables
in float global; //~ error call-contract
struct Box { inout float n; }; //~ error call-contract
export void run() { in float x = 1; } //~ error call-contract

// --- the output of an intrinsic
Texture2D<float> picture;
export void run(float value, uint u)
{
    modf(value, 1.0); //~ error call-contract
}

// --- the output of a resource's method
Texture2D<float> picture;
export void run(float value, uint u)
{
    picture.GetDimensions(1, u); //~ error call-contract
}

// --- the destination of an atomic
Texture2D<float> picture;
export void run(float value, uint u)
{
    InterlockedAdd(1, u); //~ error call-contract
}

// --- a cast as the destination of an atomic
RWBuffer<uint> counters;
export void run() { InterlockedOr((uint)counters[0], 1); }
