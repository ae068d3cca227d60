// Derivatives, interpolation and the render target.

/// How much `x` changes from one pixel to the next, horizontally.
T ddx<T>(T x);

/// The horizontal change of `x`, worked out once for each 2x2 quad.
T ddx_coarse<T>(T x);

/// The horizontal change of `x`, worked out for each row of a 2x2 quad.
T ddx_fine<T>(T x);

/// How much `x` changes from one pixel to the next, vertically.
T ddy<T>(T x);

/// The vertical change of `x`, worked out once for each 2x2 quad.
T ddy_coarse<T>(T x);

/// The vertical change of `x`, worked out for each column of a 2x2 quad.
T ddy_fine<T>(T x);

/// `abs(ddx(x)) + abs(ddy(x))`: roughly how much `x` changes across a pixel.
T fwidth<T>(T x);

/// Discards the pixel if any component is negative.
void clip<T>(T x);

/// Interpolates a pixel shader input at the position of one sample.
T EvaluateAttributeAtSample<T>(T input, uint sampleIndex);

/// Interpolates a pixel shader input at an offset from the pixel's centre, in sixteenths of a pixel from -8 to 7.
T EvaluateAttributeSnapped<T>(T input, int2 offset);

/// The value of a `nointerpolation` input at vertex 0, 1 or 2 of the triangle. Shader model 6.1.
T GetAttributeAtVertex<T>(T input, uint vertexIndex);

/// The number of samples in each pixel of the render target.
uint GetRenderTargetSampleCount();

/// The position of a sample of the render target, relative to the pixel's centre.
float2 GetRenderTargetSamplePosition(int sampleIndex);

/// True in a lane that runs only to supply derivatives, and whose writes are dropped.
bool IsHelperLane();
