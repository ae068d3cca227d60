// Inline ray tracing, and hits kept as values.

/// What a ray query has accepted so far.
typealias COMMITTED_STATUS = uint;

/// No hit has been accepted.
static const COMMITTED_STATUS COMMITTED_NOTHING = 0;

/// The closest accepted hit is on a triangle.
static const COMMITTED_STATUS COMMITTED_TRIANGLE_HIT = 1;

/// The closest accepted hit is on a procedural primitive.
static const COMMITTED_STATUS COMMITTED_PROCEDURAL_PRIMITIVE_HIT = 2;

/// What a ray query asks the shader to judge.
typealias CANDIDATE_TYPE = uint;

/// The ray met a triangle that is not opaque.
static const CANDIDATE_TYPE CANDIDATE_NON_OPAQUE_TRIANGLE = 0;

/// The ray met the bounding box of a procedural primitive.
static const CANDIDATE_TYPE CANDIDATE_PROCEDURAL_PRIMITIVE = 1;

/// A combination of the `RAYQUERY_FLAG_` constants.
typealias RAYQUERY_FLAG = uint;

/// A ray query without extra features.
static const RAYQUERY_FLAG RAYQUERY_FLAG_NONE = 0;

/// Lets a ray query meet opacity micromaps. Shader model 6.9.
static const RAYQUERY_FLAG RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS = 1;

/// The state of an inline search along a ray.
struct __RayQuery
{
    /// Sets up a search. `rayFlags` are combined with those of the type.
    [mutating] void TraceRayInline(
        RaytracingAccelerationStructure accelerationStructure, uint rayFlags, uint instanceInclusionMask, RayDesc ray);

    /// Searches on. True means that a candidate awaits a decision, and false that the search is over.
    [mutating] bool Proceed();

    /// Ends the search, so that the next `Proceed` returns false.
    [mutating] void Abort();

    /// Accepts the candidate triangle.
    [mutating] void CommitNonOpaqueTriangleHit();

    /// Accepts a hit on the candidate procedural primitive, at `t` along the ray.
    [mutating] void CommitProceduralPrimitiveHit(float t);

    /// Whether the candidate is a triangle or a procedural primitive.
    CANDIDATE_TYPE CandidateType();

    /// What kind of hit has been accepted, if any.
    COMMITTED_STATUS CommittedStatus();

    /// The flags in force for this search.
    uint RayFlags();

    /// The ray's origin in world space.
    float3 WorldRayOrigin();

    /// The ray's direction in world space.
    float3 WorldRayDirection();

    /// Where the ray's interval starts.
    float RayTMin();

    /// How far along the ray the candidate triangle lies.
    float CandidateTriangleRayT();

    /// How far along the ray the committed hit lies.
    float CommittedRayT();

    /// True if the candidate procedural primitive is not opaque.
    bool CandidateProceduralPrimitiveNonOpaque();

    /// The position in the top-level structure of the candidate's instance.
    uint CandidateInstanceIndex();

    /// The number that the application gave the candidate's instance.
    uint CandidateInstanceID();

    /// The position in the bottom-level structure of the candidate's geometry.
    uint CandidateGeometryIndex();

    /// The position in the geometry of the candidate's primitive.
    uint CandidatePrimitiveIndex();

    /// The ray's origin in the space of the candidate's instance.
    float3 CandidateObjectRayOrigin();

    /// The ray's direction in the space of the candidate's instance.
    float3 CandidateObjectRayDirection();

    /// The transform from object space to world space, for the candidate's instance.
    float3x4 CandidateObjectToWorld3x4();

    /// The transform from object space to world space, transposed, for the candidate's instance.
    float4x3 CandidateObjectToWorld4x3();

    /// The transform from world space to object space, for the candidate's instance.
    float3x4 CandidateWorldToObject3x4();

    /// The transform from world space to object space, transposed, for the candidate's instance.
    float4x3 CandidateWorldToObject4x3();

    /// The hit group offset of the candidate's instance.
    uint CandidateInstanceContributionToHitGroupIndex();

    /// The weights of the second and third vertices of the candidate's triangle.
    float2 CandidateTriangleBarycentrics();

    /// True if the candidate's triangle faces the ray.
    bool CandidateTriangleFrontFace();

    /// The position in the top-level structure of the committed hit's instance.
    uint CommittedInstanceIndex();

    /// The number that the application gave the committed hit's instance.
    uint CommittedInstanceID();

    /// The position in the bottom-level structure of the committed hit's geometry.
    uint CommittedGeometryIndex();

    /// The position in the geometry of the committed hit's primitive.
    uint CommittedPrimitiveIndex();

    /// The ray's origin in the space of the committed hit's instance.
    float3 CommittedObjectRayOrigin();

    /// The ray's direction in the space of the committed hit's instance.
    float3 CommittedObjectRayDirection();

    /// The transform from object space to world space, for the committed hit's instance.
    float3x4 CommittedObjectToWorld3x4();

    /// The transform from object space to world space, transposed, for the committed hit's instance.
    float4x3 CommittedObjectToWorld4x3();

    /// The transform from world space to object space, for the committed hit's instance.
    float3x4 CommittedWorldToObject3x4();

    /// The transform from world space to object space, transposed, for the committed hit's instance.
    float4x3 CommittedWorldToObject4x3();

    /// The hit group offset of the committed hit's instance.
    uint CommittedInstanceContributionToHitGroupIndex();

    /// The weights of the second and third vertices of the committed hit's triangle.
    float2 CommittedTriangleBarycentrics();

    /// True if the committed hit's triangle faces the ray.
    bool CommittedTriangleFrontFace();

    /// The cluster that the candidate belongs to.
    uint CandidateClusterID();

    /// The cluster that the committed hit belongs to.
    uint CommittedClusterID();
}

/// The outcome of a trace, before its closest-hit or miss shader has run.
struct __HitObject
{
    /// True if it records a hit.
    bool IsHit();

    /// True if it records a miss.
    bool IsMiss();

    /// True if it records neither a hit nor a miss.
    bool IsNop();

    /// The flags that the ray was traced with.
    uint GetRayFlags();

    /// Where the ray's interval starts.
    float GetRayTMin();

    /// Where the ray's interval ends.
    float GetRayTCurrent();

    /// The ray's origin in world space.
    float3 GetWorldRayOrigin();

    /// The ray's direction in world space.
    float3 GetWorldRayDirection();

    /// Which face of a triangle was hit, or the kind passed to `ReportHit`.
    uint GetHitKind();

    /// The cluster that the hit belongs to.
    uint GetClusterID();

    /// The index of the shader record that `Invoke` would run.
    uint GetShaderTableIndex();

    /// Chooses the shader record that `Invoke` runs.
    void SetShaderTableIndex(uint recordIndex);

    /// Reads a constant from the shader record.
    uint LoadLocalRootTableConstant(uint byteOffset);

    /// The position in the top-level structure of the hit's instance.
    uint GetInstanceIndex();

    /// The number that the application gave the hit's instance.
    uint GetInstanceID();

    /// The position in the bottom-level structure of the hit's geometry.
    uint GetGeometryIndex();

    /// The position in the geometry of the hit's primitive.
    uint GetPrimitiveIndex();

    /// The ray's origin in the space of the hit's instance.
    float3 GetObjectRayOrigin();

    /// The ray's direction in the space of the hit's instance.
    float3 GetObjectRayDirection();

    /// The transform from object space to world space, for the hit's instance.
    float3x4 GetObjectToWorld3x4();

    /// The transform from object space to world space, transposed, for the hit's instance.
    float4x3 GetObjectToWorld4x3();

    /// The transform from world space to object space, for the hit's instance.
    float3x4 GetWorldToObject3x4();

    /// The transform from world space to object space, transposed, for the hit's instance.
    float4x3 GetWorldToObject4x3();
}
