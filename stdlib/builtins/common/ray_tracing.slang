// Ray tracing pipelines. They need shader model 6.3, unless they say otherwise.

/// A top-level acceleration structure: the scene that rays are traced against.
__resource(t) struct RaytracingAccelerationStructure : __Descriptor {}

/// A ray, and the interval along it in which hits count.
struct RayDesc
{
    /// Where the ray starts, in world space.
    float3 Origin;

    /// The nearest hit that counts, in multiples of `Direction`.
    float TMin;

    /// The direction in world space. It need not have length 1.
    float3 Direction;

    /// The farthest hit that counts, in multiples of `Direction`.
    float TMax;
}

/// Where a ray met a triangle.
struct BuiltInTriangleIntersectionAttributes
{
    /// The weights of the second and third vertices. The first has the rest.
    float2 barycentrics;
}

/// A combination of the `RAY_FLAG_` constants.
typealias RAY_FLAG = uint;

/// Traces in the default way.
static const RAY_FLAG RAY_FLAG_NONE = 0x00;

/// Treats all geometry as opaque, so that no any-hit shader runs.
static const RAY_FLAG RAY_FLAG_FORCE_OPAQUE = 0x01;

/// Treats all geometry as not opaque.
static const RAY_FLAG RAY_FLAG_FORCE_NON_OPAQUE = 0x02;

/// Stops at the first accepted hit, which need not be the closest. It suits shadow rays.
static const RAY_FLAG RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH = 0x04;

/// Runs no closest-hit shader.
static const RAY_FLAG RAY_FLAG_SKIP_CLOSEST_HIT_SHADER = 0x08;

/// Ignores triangles that face away from the ray.
static const RAY_FLAG RAY_FLAG_CULL_BACK_FACING_TRIANGLES = 0x10;

/// Ignores triangles that face the ray.
static const RAY_FLAG RAY_FLAG_CULL_FRONT_FACING_TRIANGLES = 0x20;

/// Ignores opaque geometry.
static const RAY_FLAG RAY_FLAG_CULL_OPAQUE = 0x40;

/// Ignores geometry that is not opaque.
static const RAY_FLAG RAY_FLAG_CULL_NON_OPAQUE = 0x80;

/// Ignores all triangles. Shader model 6.5.
static const RAY_FLAG RAY_FLAG_SKIP_TRIANGLES = 0x100;

/// Ignores all procedural primitives. Shader model 6.5.
static const RAY_FLAG RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES = 0x200;

/// Treats four-state opacity micromaps as two-state. Shader model 6.9.
static const RAY_FLAG RAY_FLAG_FORCE_OMM_2_STATE = 0x400;

/// The `HitKind()` of a triangle hit from the front.
static const uint HIT_KIND_TRIANGLE_FRONT_FACE = 254;

/// The `HitKind()` of a triangle hit from behind.
static const uint HIT_KIND_TRIANGLE_BACK_FACE = 255;

/// Traces a ray, and runs the hit or miss shaders that it selects. They answer through the payload.
void TraceRay<Payload>(
    RaytracingAccelerationStructure accelerationStructure, uint rayFlags, uint instanceInclusionMask,
    uint rayContributionToHitGroupIndex, uint multiplierForGeometryContributionToHitGroupIndex, uint missShaderIndex,
    RayDesc ray, inout Payload payload);

/// Runs a shader from the table of callable shaders.
void CallShader<Parameter>(uint shaderIndex, inout Parameter parameter);

/// Offers a hit from an intersection shader, and returns whether it was accepted. `hitKind` runs from 0 to 127.
bool ReportHit<Attributes>(float t, uint hitKind, Attributes attributes);

/// Rejects the hit and leaves the any-hit shader. The search goes on.
void IgnoreHit();

/// Accepts the hit, leaves the any-hit shader and ends the search.
void AcceptHitAndEndSearch();

/// This thread's position in the grid of the dispatch.
uint3 DispatchRaysIndex();

/// The width, height and depth of the dispatch.
uint3 DispatchRaysDimensions();

/// The current ray's origin in world space.
float3 WorldRayOrigin();

/// The current ray's direction in world space.
float3 WorldRayDirection();

/// The current ray's origin in the space of the instance.
float3 ObjectRayOrigin();

/// The current ray's direction in the space of the instance.
float3 ObjectRayDirection();

/// Where the current ray's interval starts.
float RayTMin();

/// Where the current ray's interval ends: at the hit in question, or at `TMax` if there is none.
float RayTCurrent();

/// The flags that the current ray was traced with.
uint RayFlags();

/// The instance's position in the top-level structure.
uint InstanceIndex();

/// The number that the application gave the instance.
uint InstanceID();

/// The geometry's position in its bottom-level structure. Shader model 6.5.
uint GeometryIndex();

/// The primitive's position in its geometry.
uint PrimitiveIndex();

/// Which face of a triangle was hit, or the kind passed to `ReportHit`.
uint HitKind();

/// The same as `ObjectToWorld3x4`.
float3x4 ObjectToWorld();

/// The same as `WorldToObject3x4`.
float3x4 WorldToObject();

/// The transform from object space to world space, for the current instance.
float3x4 ObjectToWorld3x4();

/// The transform from object space to world space, transposed, for the current instance.
float4x3 ObjectToWorld4x3();

/// The transform from world space to object space, for the current instance.
float3x4 WorldToObject3x4();

/// The transform from world space to object space, transposed, for the current instance.
float4x3 WorldToObject4x3();
