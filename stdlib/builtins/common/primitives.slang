// Geometry, tessellation and mesh shaders.

/// What a geometry shader writes to.
struct __Stream<T>
{
    /// Adds a vertex to the current strip.
    void Append(T vertex);

    /// Ends the current strip, so that the next vertex starts a new one.
    void RestartStrip();
}

/// A geometry shader's output of points.
struct PointStream<T> : __Stream<T> {}

/// A geometry shader's output of line strips.
struct LineStream<T> : __Stream<T> {}

/// A geometry shader's output of triangle strips.
struct TriangleStream<T> : __Stream<T> {}

/// The control points of a patch.
struct __Patch<T>
{
    /// The control point with this index.
    __subscript(uint index) -> T { get; }
}

/// The N control points that a hull shader receives.
struct InputPatch<T, let N : int> : __Patch<T> {}

/// The N control points that a hull shader has produced.
struct OutputPatch<T, let N : int> : __Patch<T> {}

/// Rounds the tessellation factors of an isoline patch as its partitioning requires.
void ProcessIsolineTessFactors(float rawDetail, float rawDensity, out float roundedDetail, out float roundedDensity);

/// Rounds the edge factors of a triangle patch, and derives the inside factor from their average.
void ProcessTriTessFactorsAvg(
    float3 rawEdges, float insideScale, out float3 roundedEdges, out float roundedInside, out float unroundedInside);

/// Rounds the edge factors of a triangle patch, and derives the inside factor from their maximum.
void ProcessTriTessFactorsMax(
    float3 rawEdges, float insideScale, out float3 roundedEdges, out float roundedInside, out float unroundedInside);

/// Rounds the edge factors of a triangle patch, and derives the inside factor from their minimum.
void ProcessTriTessFactorsMin(
    float3 rawEdges, float insideScale, out float3 roundedEdges, out float roundedInside, out float unroundedInside);

/// Rounds the edge factors of a quad patch, and derives the inside factors from their average.
void ProcessQuadTessFactorsAvg(
    float4 rawEdges, float insideScale, out float4 roundedEdges, out float2 roundedInside, out float2 unroundedInside);

/// Rounds the edge factors of a quad patch, and derives the inside factors from their maximum.
void ProcessQuadTessFactorsMax(
    float4 rawEdges, float insideScale, out float4 roundedEdges, out float2 roundedInside, out float2 unroundedInside);

/// Rounds the edge factors of a quad patch, and derives the inside factors from their minimum.
void ProcessQuadTessFactorsMin(
    float4 rawEdges, float insideScale, out float4 roundedEdges, out float2 roundedInside, out float2 unroundedInside);

/// Rounds the edge factors of a quad patch, and derives the inside factor of each axis from their average.
void Process2DQuadTessFactorsAvg(
    float4 rawEdges, float2 insideScale, out float4 roundedEdges, out float2 roundedInside, out float2 unroundedInside);

/// Rounds the edge factors of a quad patch, and derives the inside factor of each axis from their maximum.
void Process2DQuadTessFactorsMax(
    float4 rawEdges, float2 insideScale, out float4 roundedEdges, out float2 roundedInside, out float2 unroundedInside);

/// Rounds the edge factors of a quad patch, and derives the inside factor of each axis from their minimum.
void Process2DQuadTessFactorsMin(
    float4 rawEdges, float2 insideScale, out float4 roundedEdges, out float2 roundedInside, out float2 unroundedInside);

/// Says how many vertices and primitives this mesh shader group writes. Call it once, before writing any.
void SetMeshOutputCounts(uint vertexCount, uint primitiveCount);

/// Launches mesh shader groups from an amplification shader, and hands each the payload. Call it exactly once.
void DispatchMesh<Payload>(uint groupCountX, uint groupCountY, uint groupCountZ, Payload meshPayload);
