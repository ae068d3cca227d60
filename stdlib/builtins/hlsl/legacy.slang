// Direct3D 9 samplers, and the state objects of effect files. FXC and Unity compile them; DXC ignores or rejects most.

/// The older name of `SamplerState`.
typealias sampler = SamplerState;

/// A 1D texture and its sampler in one, as in Direct3D 9.
__resource(s) struct sampler1D {}

/// Samples a 1D texture, in the Direct3D 9 style.
float4 tex1D(sampler1D s, float location);
float4 tex1D(sampler1D s, float location, float ddx, float ddy);

/// Samples a 1D texture, adding `location.w` to the mip level.
float4 tex1Dbias(sampler1D s, float4 location);

/// Samples a 1D texture, choosing the mip level from the given gradients.
float4 tex1Dgrad(sampler1D s, float location, float ddx, float ddy);

/// Samples a 1D texture at the mip level in `location.w`.
float4 tex1Dlod(sampler1D s, float4 location);

/// Samples a 1D texture, after dividing the location by `location.w`.
float4 tex1Dproj(sampler1D s, float4 location);

/// A 2D texture and its sampler in one, as in Direct3D 9.
__resource(s) struct sampler2D {}

/// Samples a 2D texture, in the Direct3D 9 style.
float4 tex2D(sampler2D s, float2 location);
float4 tex2D(sampler2D s, float2 location, float2 ddx, float2 ddy);

/// Samples a 2D texture, adding `location.w` to the mip level.
float4 tex2Dbias(sampler2D s, float4 location);

/// Samples a 2D texture, choosing the mip level from the given gradients.
float4 tex2Dgrad(sampler2D s, float2 location, float2 ddx, float2 ddy);

/// Samples a 2D texture at the mip level in `location.w`.
float4 tex2Dlod(sampler2D s, float4 location);

/// Samples a 2D texture, after dividing the location by `location.w`.
float4 tex2Dproj(sampler2D s, float4 location);

/// A 3D texture and its sampler in one, as in Direct3D 9.
__resource(s) struct sampler3D {}

/// Samples a 3D texture, in the Direct3D 9 style.
float4 tex3D(sampler3D s, float3 location);
float4 tex3D(sampler3D s, float3 location, float3 ddx, float3 ddy);

/// Samples a 3D texture, adding `location.w` to the mip level.
float4 tex3Dbias(sampler3D s, float4 location);

/// Samples a 3D texture, choosing the mip level from the given gradients.
float4 tex3Dgrad(sampler3D s, float3 location, float3 ddx, float3 ddy);

/// Samples a 3D texture at the mip level in `location.w`.
float4 tex3Dlod(sampler3D s, float4 location);

/// Samples a 3D texture, after dividing the location by `location.w`.
float4 tex3Dproj(sampler3D s, float4 location);

/// A cube map and its sampler in one, as in Direct3D 9.
__resource(s) struct samplerCUBE {}

/// Samples a cube map, in the Direct3D 9 style.
float4 texCUBE(samplerCUBE s, float3 location);
float4 texCUBE(samplerCUBE s, float3 location, float3 ddx, float3 ddy);

/// Samples a cube map, adding `location.w` to the mip level.
float4 texCUBEbias(samplerCUBE s, float4 location);

/// Samples a cube map, choosing the mip level from the given gradients.
float4 texCUBEgrad(samplerCUBE s, float3 location, float3 ddx, float3 ddy);

/// Samples a cube map at the mip level in `location.w`.
float4 texCUBElod(samplerCUBE s, float4 location);

/// Samples a cube map, after dividing the location by `location.w`.
float4 texCUBEproj(samplerCUBE s, float4 location);

/// An effect file's texture of no stated shape. DXC ignores it.
__incomplete struct texture {}

/// An effect file's blend settings. DXC ignores it.
__incomplete struct BlendState {}

/// An effect file's depth and stencil settings. DXC ignores it.
__incomplete struct DepthStencilState {}

/// An effect file's rasterizer settings. DXC ignores it.
__incomplete struct RasterizerState {}

/// An effect file's depth target. DXC ignores it.
__incomplete struct DepthStencilView {}

/// An effect file's render target. DXC ignores it.
__incomplete struct RenderTargetView {}

/// An effect file's compiled vertex shader. DXC ignores it.
__incomplete struct VertexShader {}

/// An effect file's compiled hull shader. DXC ignores it.
__incomplete struct HullShader {}

/// An effect file's compiled domain shader. DXC ignores it.
__incomplete struct DomainShader {}

/// An effect file's compiled geometry shader. DXC ignores it.
__incomplete struct GeometryShader {}

/// An effect file's compiled pixel shader. DXC ignores it.
__incomplete struct PixelShader {}

/// An effect file's compiled compute shader. DXC ignores it.
__incomplete struct ComputeShader {}
