// The ray tracing features that only Slang has.

/// `TraceRay` in a scene with motion blur, at the given time.
void TraceMotionRay<Payload>(
    RaytracingAccelerationStructure accelerationStructure, uint rayFlags, uint instanceInclusionMask,
    uint rayContributionToHitGroupIndex, uint multiplierForGeometryContributionToHitGroupIndex, uint missShaderIndex,
    RayDesc ray, float time, inout Payload payload);

/// The time that the current ray was traced at.
float RayCurrentTime();

/// A corner of the triangle that was hit, in object space.
float3 HitTriangleVertexPosition(uint index);

/// The cluster that the current hit belongs to.
int GetClusterID();

/// True if the current hit is on a sphere.
bool IsSphereHit();

/// True if the current hit is on a linear swept sphere.
bool IsLssHit();

/// The centre and radius of the sphere that was hit.
float4 GetSpherePositionAndRadius();

/// The centre and radius at each end of the linear swept sphere that was hit.
float2x4 GetLssPositionsAndRadii();

/// Traces a ray from any stage, without shader tables. Call `TraceRayInline`, then `Proceed` until it returns false.
/// Shader model 6.5.
[__NonCopyableType]
struct RayQuery<let Flags : RAY_FLAG = 0> : __RayQuery
{
    /// The Vulkan name of `CandidateInstanceID`.
    int CandidateRayInstanceCustomIndex();

    /// The Vulkan name of `CandidateInstanceIndex`.
    int CandidateRayInstanceId();

    /// The Vulkan name of `CandidateInstanceContributionToHitGroupIndex`.
    uint CandidateRayInstanceShaderBindingTableRecordOffset();

    /// The Vulkan name of `CandidateGeometryIndex`.
    int CandidateRayGeometryIndex();

    /// The Vulkan name of `CandidatePrimitiveIndex`.
    int CandidateRayPrimitiveIndex();

    /// The Vulkan name of `CandidateTriangleBarycentrics`.
    float2 CandidateRayBarycentrics();

    /// The Vulkan name of `CandidateTriangleFrontFace`.
    bool CandidateRayFrontFace();

    /// The Vulkan name of `CandidateObjectRayOrigin`.
    float3 CandidateRayObjectRayOrigin();

    /// The Vulkan name of `CandidateObjectRayDirection`.
    float3 CandidateRayObjectRayDirection();

    /// The Vulkan name of `CandidateObjectToWorld4x3`.
    float4x3 CandidateRayObjectToWorld();

    /// The Vulkan name of `CandidateWorldToObject4x3`.
    float4x3 CandidateRayWorldToObject();

    /// The corners of the candidate's triangle, in object space.
    float3[3] CandidateGetIntersectionTriangleVertexPositions();

    /// The centre and radius of the candidate's sphere.
    float4 CandidateSphereObjectPositionAndRadiusNV();

    /// The centre and radius at each end of the candidate's linear swept sphere.
    float2x4 CandidateLssObjectPositionsAndRadiiNV();

    /// How far along its linear swept sphere the candidate lies.
    float CandidateLssHitParameterNV();

    /// The Vulkan name of `CommittedInstanceID`.
    int CommittedRayInstanceCustomIndex();

    /// The Vulkan name of `CommittedInstanceIndex`.
    int CommittedRayInstanceId();

    /// The Vulkan name of `CommittedInstanceContributionToHitGroupIndex`.
    uint CommittedRayInstanceShaderBindingTableRecordOffset();

    /// The Vulkan name of `CommittedGeometryIndex`.
    int CommittedRayGeometryIndex();

    /// The Vulkan name of `CommittedPrimitiveIndex`.
    int CommittedRayPrimitiveIndex();

    /// The Vulkan name of `CommittedTriangleBarycentrics`.
    float2 CommittedRayBarycentrics();

    /// The Vulkan name of `CommittedTriangleFrontFace`.
    bool CommittedRayFrontFace();

    /// The Vulkan name of `CommittedObjectRayOrigin`.
    float3 CommittedRayObjectRayOrigin();

    /// The Vulkan name of `CommittedObjectRayDirection`.
    float3 CommittedRayObjectRayDirection();

    /// The Vulkan name of `CommittedObjectToWorld4x3`.
    float4x3 CommittedRayObjectToWorld();

    /// The Vulkan name of `CommittedWorldToObject4x3`.
    float4x3 CommittedRayWorldToObject();

    /// The corners of the committed hit's triangle, in object space.
    float3[3] CommittedGetIntersectionTriangleVertexPositions();

    /// The centre and radius of the committed hit's sphere.
    float4 CommittedSphereObjectPositionAndRadiusNV();

    /// The centre and radius at each end of the committed hit's linear swept sphere.
    float2x4 CommittedLssObjectPositionsAndRadiiNV();

    /// How far along its linear swept sphere the committed hit lies.
    float CommittedLssHitParameterNV();

    /// True if the candidate is a sphere that is not opaque.
    bool CandidateIsNonOpaqueSphereNV();

    /// True if the candidate is a linear swept sphere that is not opaque.
    bool CandidateIsNonOpaqueLssNV();

    /// True if the committed hit is on a sphere.
    bool CommittedIsSphereNV();

    /// True if the committed hit is on a linear swept sphere.
    bool CommittedIsLssNV();
}

/// A hit or a miss kept as a value, so that threads can be reordered before it is shaded.
[__NonCopyableType]
struct HitObject : __HitObject
{
    /// Traces a ray, but runs no closest-hit or miss shader.
    static HitObject TraceRay<Payload>(
        RaytracingAccelerationStructure accelerationStructure, uint rayFlags, uint instanceInclusionMask,
        uint rayContributionToHitGroupIndex, uint multiplierForGeometryContributionToHitGroupIndex,
        uint missShaderIndex, RayDesc ray, inout Payload payload);

    /// `TraceRay` in a scene with motion blur, at the given time.
    static HitObject TraceMotionRay<Payload>(
        RaytracingAccelerationStructure accelerationStructure, uint rayFlags, uint instanceInclusionMask,
        uint rayContributionToHitGroupIndex, uint multiplierForGeometryContributionToHitGroupIndex,
        uint missShaderIndex, RayDesc ray, float time, inout Payload payload);

    /// Makes a hit, without tracing.
    static HitObject MakeHit<Attributes>(
        RaytracingAccelerationStructure accelerationStructure, uint instanceIndex, uint geometryIndex,
        uint primitiveIndex, uint hitKind, uint rayContributionToHitGroupIndex,
        uint multiplierForGeometryContributionToHitGroupIndex, RayDesc ray, Attributes attributes);
    static HitObject MakeHit<Attributes>(
        uint hitGroupRecordIndex, RaytracingAccelerationStructure accelerationStructure, uint instanceIndex,
        uint geometryIndex, uint primitiveIndex, uint hitKind, RayDesc ray, Attributes attributes);

    /// Makes a hit at the given time, without tracing.
    static HitObject MakeMotionHit<Attributes>(
        RaytracingAccelerationStructure accelerationStructure, uint instanceIndex, uint geometryIndex,
        uint primitiveIndex, uint hitKind, uint rayContributionToHitGroupIndex,
        uint multiplierForGeometryContributionToHitGroupIndex, RayDesc ray, float time, Attributes attributes);
    static HitObject MakeMotionHit<Attributes>(
        uint hitGroupRecordIndex, RaytracingAccelerationStructure accelerationStructure, uint instanceIndex,
        uint geometryIndex, uint primitiveIndex, uint hitKind, RayDesc ray, float time, Attributes attributes);

    /// Makes a miss, without tracing.
    static HitObject MakeMiss(uint missShaderIndex, RayDesc ray);
    static HitObject MakeMiss(uint rayFlags, uint missShaderIndex, RayDesc ray);

    /// Makes a miss at the given time, without tracing.
    static HitObject MakeMotionMiss(uint missShaderIndex, RayDesc ray, float time);

    /// Makes one that is neither a hit nor a miss.
    static HitObject MakeNop();

    /// Makes one from the committed hit of a ray query.
    static HitObject FromRayQuery<let Flags : RAY_FLAG>(RayQuery<Flags> query);
    static HitObject FromRayQuery<let Flags : RAY_FLAG, Attributes>(
        RayQuery<Flags> query, uint hitKind, Attributes attributes);

    /// Runs the closest-hit or miss shader.
    static void Invoke<Payload>(HitObject hit, inout Payload payload);
    static void Invoke<Payload>(
        RaytracingAccelerationStructure accelerationStructure, HitObject hit, inout Payload payload);

    /// The attributes of the hit.
    Attributes GetAttributes<Attributes>();

    /// The ray.
    RayDesc GetRayDesc();

    /// The time that the ray was traced at.
    float GetCurrentTime();

    /// The same as `GetObjectToWorld4x3`.
    float4x3 GetObjectToWorld();

    /// The same as `GetWorldToObject4x3`.
    float4x3 GetWorldToObject();

    /// The address of the shader record.
    uint2 GetShaderRecordBufferHandle();

    /// True if the hit is on a sphere.
    bool IsSphereHit();

    /// True if the hit is on a linear swept sphere.
    bool IsLssHit();

    /// The centre and radius of the sphere that was hit.
    float4 GetSpherePositionAndRadius();

    /// The centre and radius at each end of the linear swept sphere that was hit.
    float2x4 GetLssPositionsAndRadii();
}

/// Lets the hardware regroup threads that have similar hits or hints.
void ReorderThread(HitObject hit);
void ReorderThread(uint hint, uint hintBitCount);
void ReorderThread(HitObject hit, uint hint, uint hintBitCount);

/// `ReorderThread` under its name in shader model 6.9.
void MaybeReorderThread(HitObject hit);
void MaybeReorderThread(uint hint, uint hintBitCount);
void MaybeReorderThread(HitObject hit, uint hint, uint hintBitCount);
