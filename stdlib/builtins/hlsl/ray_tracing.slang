// The subobjects of a ray tracing library, and the newest ray tracing features.

/// A subobject with settings for the whole state object.
struct StateObjectConfig
{
    /// A combination of the `STATE_OBJECT_FLAG_` constants.
    uint Flags;
}

/// A subobject with the root signature that all shaders of a dispatch share.
struct GlobalRootSignature
{
    /// The root signature, as text.
    string Data;
}

/// A subobject with a root signature whose arguments come from a shader record.
struct LocalRootSignature
{
    /// The root signature, as text.
    string Data;
}

/// A subobject that applies another one to some exported shaders.
struct SubobjectToExportsAssociation
{
    /// The name of the subobject to apply.
    string Subobject;

    /// The names of the exports, separated by semicolons.
    string Exports;
}

/// A subobject that limits the sizes of payloads and hit attributes.
struct RaytracingShaderConfig
{
    /// The size of the largest payload.
    uint MaxPayloadSizeInBytes;

    /// The size of the largest hit attributes, up to 32.
    uint MaxAttributeSizeInBytes;
}

/// A subobject that limits recursion.
struct RaytracingPipelineConfig
{
    /// How deeply `TraceRay` calls may nest, up to 31.
    uint MaxTraceRecursionDepth;
}

/// A subobject that limits recursion, and sets flags for the pipeline.
struct RaytracingPipelineConfig1
{
    /// How deeply `TraceRay` calls may nest, up to 31.
    uint MaxTraceRecursionDepth;

    /// A combination of the `RAYTRACING_PIPELINE_FLAG_` constants.
    uint Flags;
}

/// A subobject that names the shaders to run when a ray meets a triangle.
struct TriangleHitGroup
{
    /// The name of the any-hit shader, or an empty string.
    string AnyHit;

    /// The name of the closest-hit shader, or an empty string.
    string ClosestHit;
}

/// A subobject that names the shaders to run when a ray meets a bounding box.
struct ProceduralPrimitiveHitGroup
{
    /// The name of the any-hit shader, or an empty string.
    string AnyHit;

    /// The name of the closest-hit shader, or an empty string.
    string ClosestHit;

    /// The name of the intersection shader.
    string Intersection;
}

/// Lets this state object use what another defines. The misspelling is the compiler's.
static const uint STATE_OBJECT_FLAG_ALLOW_LOCAL_DEPENDENCIES_ON_EXTERNAL_DEFINITONS = 0x1;

/// Lets other state objects use what this one defines.
static const uint STATE_OBJECT_FLAG_ALLOW_EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS = 0x2;

/// Lets the application add to this state object later.
static const uint STATE_OBJECT_FLAG_ALLOW_STATE_OBJECT_ADDITIONS = 0x4;

/// A pipeline with no special behaviour.
static const uint RAYTRACING_PIPELINE_FLAG_NONE = 0;

/// Makes every ray of the pipeline ignore triangles.
static const uint RAYTRACING_PIPELINE_FLAG_SKIP_TRIANGLES = 0x100;

/// Makes every ray of the pipeline ignore procedural primitives.
static const uint RAYTRACING_PIPELINE_FLAG_SKIP_PROCEDURAL_PRIMITIVES = 0x200;

/// Lets the pipeline's rays meet opacity micromaps.
static const uint RAYTRACING_PIPELINE_FLAG_ALLOW_OPACITY_MICROMAPS = 0x400;

/// The hit kind when nothing was hit.
static const uint HIT_KIND_NONE = 0;

/// The cluster of a hit that belongs to none.
static const uint CLUSTER_ID_INVALID = 0xffffffff;

/// The corners of a triangle in object space. Shader model 6.10.
struct BuiltInTrianglePositions
{
    /// The first vertex.
    float3 p0;

    /// The second vertex.
    float3 p1;

    /// The third vertex.
    float3 p2;
}

/// The corners of the triangle that was hit. Shader model 6.10.
BuiltInTrianglePositions TriangleObjectPositions();

/// The cluster that the current hit belongs to. Shader model 6.10.
uint ClusterID();

/// Traces a ray from any stage, without shader tables. Call `TraceRayInline`, then `Proceed` until it returns false.
/// Shader model 6.5.
struct RayQuery<let Flags : RAY_FLAG, let QueryFlags : RAYQUERY_FLAG = 0> : __RayQuery
{
    /// The corners of the candidate triangle. Shader model 6.10.
    BuiltInTrianglePositions CandidateTriangleObjectPositions();

    /// The corners of the committed triangle. Shader model 6.10.
    BuiltInTrianglePositions CommittedTriangleObjectPositions();
}

/// Features that only Direct3D has.
__incomplete namespace dx
{
    /// A hit or a miss kept as a value, so that threads can be reordered before it is shaded. Shader model 6.9.
    struct HitObject : __HitObject
    {
        /// Makes one that is neither a hit nor a miss.
        static HitObject MakeNop();

        /// Makes a miss, without tracing.
        static HitObject MakeMiss(uint rayFlags, uint missShaderIndex, RayDesc ray);

        /// Makes one from the committed hit of a ray query.
        static HitObject FromRayQuery<let Flags : RAY_FLAG>(RayQuery<Flags> query);
        static HitObject FromRayQuery<let Flags : RAY_FLAG, Attributes>(
            RayQuery<Flags> query, uint hitKind, Attributes attributes);

        /// Traces a ray, but runs no closest-hit or miss shader.
        static HitObject TraceRay<Payload>(
            RaytracingAccelerationStructure accelerationStructure, uint rayFlags, uint instanceInclusionMask,
            uint rayContributionToHitGroupIndex, uint multiplierForGeometryContributionToHitGroupIndex,
            uint missShaderIndex, RayDesc ray, inout Payload payload);

        /// Runs the closest-hit or miss shader.
        static void Invoke<Payload>(HitObject hit, inout Payload payload);

        /// Writes the attributes of the hit.
        void GetAttributes<Attributes>(out Attributes attributes);

        /// The corners of the triangle that was hit. Shader model 6.10.
        BuiltInTrianglePositions TriangleObjectPositions();
    }

    /// Lets the hardware regroup threads that have similar hits or hints. Shader model 6.9.
    void MaybeReorderThread(HitObject hit);
    void MaybeReorderThread(uint hint, uint hintBitCount);
    void MaybeReorderThread(HitObject hit, uint hint, uint hintBitCount);

    /// True if a debugger is attached. Shader model 6.10.
    bool IsDebuggingEnabled();
}
