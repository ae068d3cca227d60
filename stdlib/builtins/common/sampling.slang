// The methods of textures that take a sampler. Location includes the layer of an array; Gradient and Offset do not.

/// Queries for the mip level.
struct __LevelOfDetail<Gradient>
{
    /// The mip level that `Sample` would use here.
    float CalculateLevelOfDetail(SamplerState s, Gradient location);
    float CalculateLevelOfDetail(SamplerComparisonState s, Gradient location);

    /// The mip level that derivatives give here, before it is limited to the levels available.
    float CalculateLevelOfDetailUnclamped(SamplerState s, Gradient location);
    float CalculateLevelOfDetailUnclamped(SamplerComparisonState s, Gradient location);
}

/// Filtered reads. `offset` is in texels, and `clamp` is the lowest mip level to use.
struct __Sampled<T, Location, Gradient, Offset> : __LevelOfDetail<Gradient>
{
    /// Reads a filtered value, choosing the mip level from screen-space derivatives.
    T Sample(SamplerState s, Location location, Offset offset = 0, float clamp = 0);
    T Sample(SamplerState s, Location location, Offset offset, float clamp, out uint status);

    /// Reads a filtered value, adding `bias` to the mip level that derivatives choose.
    T SampleBias(SamplerState s, Location location, float bias, Offset offset = 0);
    T SampleBias(SamplerState s, Location location, float bias, Offset offset, float clamp, out uint status);

    /// Reads a filtered value, choosing the mip level from the given gradients.
    T SampleGrad(SamplerState s, Location location, Gradient ddx, Gradient ddy, Offset offset = 0, float clamp = 0);
    T SampleGrad(
        SamplerState s, Location location, Gradient ddx, Gradient ddy, Offset offset, float clamp, out uint status);

    /// Reads a filtered value at the given mip level. It works in every stage.
    T SampleLevel(SamplerState s, Location location, float lod, Offset offset = 0);
    T SampleLevel(SamplerState s, Location location, float lod, Offset offset, out uint status);
}

/// Filtered depth comparisons.
struct __Compared<Location, Gradient, Offset>
{
    /// Compares texels with `compareValue`, and filters the results into a number from 0 to 1.
    float SampleCmp(SamplerComparisonState s, Location location, float compareValue, Offset offset = 0);
    float SampleCmp(
        SamplerComparisonState s, Location location, float compareValue, Offset offset, float clamp, out uint status);

    /// `SampleCmp` with a bias on the mip level. Shader model 6.8.
    float SampleCmpBias(SamplerComparisonState s, Location location, float compareValue, float bias, Offset offset = 0);

    /// `SampleCmp` with the given gradients. Shader model 6.8.
    float SampleCmpGrad(
        SamplerComparisonState s, Location location, float compareValue, Gradient ddx, Gradient ddy, Offset offset = 0);

    /// `SampleCmp` at the given mip level. Shader model 6.7.
    float SampleCmpLevel(SamplerComparisonState s, Location location, float compareValue, float lod, Offset offset = 0);
    float SampleCmpLevel(
        SamplerComparisonState s, Location location, float compareValue, float lod, Offset offset, out uint status);

    /// `SampleCmp` at mip level 0. It works in every stage.
    float SampleCmpLevelZero(SamplerComparisonState s, Location location, float compareValue, Offset offset = 0);
    float SampleCmpLevelZero(
        SamplerComparisonState s, Location location, float compareValue, Offset offset, out uint status);
}

/// Reads of a 2x2 block of texels.
struct __Gathered<T, Location>
{
    /// The first channel of the four texels that bilinear filtering would blend.
    vector<__Element<T>, 4> Gather(SamplerState s, Location location, int2 offset = 0);
    vector<__Element<T>, 4> Gather(SamplerState s, Location location, int2 offset, out uint status);

    /// The red channel of the four texels that bilinear filtering would blend.
    vector<__Element<T>, 4> GatherRed(SamplerState s, Location location, int2 offset = 0);
    vector<__Element<T>, 4> GatherRed(SamplerState s, Location location, int2 offset, out uint status);
    vector<__Element<T>, 4> GatherRed(
        SamplerState s, Location location, int2 offset1, int2 offset2, int2 offset3, int2 offset4);
    vector<__Element<T>, 4> GatherRed(
        SamplerState s, Location location, int2 offset1, int2 offset2, int2 offset3, int2 offset4, out uint status);

    /// The green channel of the four texels that bilinear filtering would blend.
    vector<__Element<T>, 4> GatherGreen(SamplerState s, Location location, int2 offset = 0);
    vector<__Element<T>, 4> GatherGreen(SamplerState s, Location location, int2 offset, out uint status);
    vector<__Element<T>, 4> GatherGreen(
        SamplerState s, Location location, int2 offset1, int2 offset2, int2 offset3, int2 offset4);
    vector<__Element<T>, 4> GatherGreen(
        SamplerState s, Location location, int2 offset1, int2 offset2, int2 offset3, int2 offset4, out uint status);

    /// The blue channel of the four texels that bilinear filtering would blend.
    vector<__Element<T>, 4> GatherBlue(SamplerState s, Location location, int2 offset = 0);
    vector<__Element<T>, 4> GatherBlue(SamplerState s, Location location, int2 offset, out uint status);
    vector<__Element<T>, 4> GatherBlue(
        SamplerState s, Location location, int2 offset1, int2 offset2, int2 offset3, int2 offset4);
    vector<__Element<T>, 4> GatherBlue(
        SamplerState s, Location location, int2 offset1, int2 offset2, int2 offset3, int2 offset4, out uint status);

    /// The alpha channel of the four texels that bilinear filtering would blend.
    vector<__Element<T>, 4> GatherAlpha(SamplerState s, Location location, int2 offset = 0);
    vector<__Element<T>, 4> GatherAlpha(SamplerState s, Location location, int2 offset, out uint status);
    vector<__Element<T>, 4> GatherAlpha(
        SamplerState s, Location location, int2 offset1, int2 offset2, int2 offset3, int2 offset4);
    vector<__Element<T>, 4> GatherAlpha(
        SamplerState s, Location location, int2 offset1, int2 offset2, int2 offset3, int2 offset4, out uint status);

    /// Compares the first channel of four neighbouring texels with `compareValue`.
    vector<__Element<T>, 4> GatherCmp(SamplerComparisonState s, Location location, float compareValue, int2 offset = 0);
    vector<__Element<T>, 4> GatherCmp(
        SamplerComparisonState s, Location location, float compareValue, int2 offset, out uint status);

    /// Compares the red channel of four neighbouring texels with `compareValue`.
    vector<__Element<T>, 4> GatherCmpRed(
        SamplerComparisonState s, Location location, float compareValue, int2 offset = 0);
    vector<__Element<T>, 4> GatherCmpRed(
        SamplerComparisonState s, Location location, float compareValue, int2 offset, out uint status);
    vector<__Element<T>, 4> GatherCmpRed(
        SamplerComparisonState s, Location location, float compareValue, int2 offset1, int2 offset2, int2 offset3,
        int2 offset4);
    vector<__Element<T>, 4> GatherCmpRed(
        SamplerComparisonState s, Location location, float compareValue, int2 offset1, int2 offset2, int2 offset3,
        int2 offset4, out uint status);

    /// Compares the green channel of four neighbouring texels with `compareValue`.
    vector<__Element<T>, 4> GatherCmpGreen(
        SamplerComparisonState s, Location location, float compareValue, int2 offset = 0);
    vector<__Element<T>, 4> GatherCmpGreen(
        SamplerComparisonState s, Location location, float compareValue, int2 offset, out uint status);
    vector<__Element<T>, 4> GatherCmpGreen(
        SamplerComparisonState s, Location location, float compareValue, int2 offset1, int2 offset2, int2 offset3,
        int2 offset4);
    vector<__Element<T>, 4> GatherCmpGreen(
        SamplerComparisonState s, Location location, float compareValue, int2 offset1, int2 offset2, int2 offset3,
        int2 offset4, out uint status);

    /// Compares the blue channel of four neighbouring texels with `compareValue`.
    vector<__Element<T>, 4> GatherCmpBlue(
        SamplerComparisonState s, Location location, float compareValue, int2 offset = 0);
    vector<__Element<T>, 4> GatherCmpBlue(
        SamplerComparisonState s, Location location, float compareValue, int2 offset, out uint status);
    vector<__Element<T>, 4> GatherCmpBlue(
        SamplerComparisonState s, Location location, float compareValue, int2 offset1, int2 offset2, int2 offset3,
        int2 offset4);
    vector<__Element<T>, 4> GatherCmpBlue(
        SamplerComparisonState s, Location location, float compareValue, int2 offset1, int2 offset2, int2 offset3,
        int2 offset4, out uint status);

    /// Compares the alpha channel of four neighbouring texels with `compareValue`.
    vector<__Element<T>, 4> GatherCmpAlpha(
        SamplerComparisonState s, Location location, float compareValue, int2 offset = 0);
    vector<__Element<T>, 4> GatherCmpAlpha(
        SamplerComparisonState s, Location location, float compareValue, int2 offset, out uint status);
    vector<__Element<T>, 4> GatherCmpAlpha(
        SamplerComparisonState s, Location location, float compareValue, int2 offset1, int2 offset2, int2 offset3,
        int2 offset4);
    vector<__Element<T>, 4> GatherCmpAlpha(
        SamplerComparisonState s, Location location, float compareValue, int2 offset1, int2 offset2, int2 offset3,
        int2 offset4, out uint status);
}

/// Reads by direction, which take no offset.
struct __Cube<T, Location, Gradient> : __LevelOfDetail<Gradient>
{
    /// Reads a filtered value, choosing the mip level from screen-space derivatives.
    T Sample(SamplerState s, Location location, float clamp = 0);
    T Sample(SamplerState s, Location location, float clamp, out uint status);

    /// Reads a filtered value, adding `bias` to the mip level that derivatives choose.
    T SampleBias(SamplerState s, Location location, float bias);

    /// Reads a filtered value, choosing the mip level from the given gradients.
    T SampleGrad(SamplerState s, Location location, Gradient ddx, Gradient ddy, float clamp = 0);
    T SampleGrad(SamplerState s, Location location, Gradient ddx, Gradient ddy, float clamp, out uint status);

    /// Reads a filtered value at the given mip level. It works in every stage.
    T SampleLevel(SamplerState s, Location location, float lod);
    T SampleLevel(SamplerState s, Location location, float lod, out uint status);

    /// Compares texels with `compareValue`, and filters the results into a number from 0 to 1.
    float SampleCmp(SamplerComparisonState s, Location location, float compareValue);

    /// `SampleCmp` with a bias on the mip level. Shader model 6.8.
    float SampleCmpBias(SamplerComparisonState s, Location location, float compareValue, float bias);

    /// `SampleCmp` with the given gradients. Shader model 6.8.
    float SampleCmpGrad(SamplerComparisonState s, Location location, float compareValue, Gradient ddx, Gradient ddy);

    /// `SampleCmp` at the given mip level. Shader model 6.7.
    float SampleCmpLevel(SamplerComparisonState s, Location location, float compareValue, float lod);
    float SampleCmpLevel(SamplerComparisonState s, Location location, float compareValue, float lod, out uint status);

    /// `SampleCmp` at mip level 0. It works in every stage.
    float SampleCmpLevelZero(SamplerComparisonState s, Location location, float compareValue);
    float SampleCmpLevelZero(SamplerComparisonState s, Location location, float compareValue, out uint status);

    /// The first channel of the four texels that bilinear filtering would blend.
    vector<__Element<T>, 4> Gather(SamplerState s, Location location);
    vector<__Element<T>, 4> Gather(SamplerState s, Location location, out uint status);

    /// The red channel of the four texels that bilinear filtering would blend.
    vector<__Element<T>, 4> GatherRed(SamplerState s, Location location);
    vector<__Element<T>, 4> GatherRed(SamplerState s, Location location, out uint status);

    /// The green channel of the four texels that bilinear filtering would blend.
    vector<__Element<T>, 4> GatherGreen(SamplerState s, Location location);
    vector<__Element<T>, 4> GatherGreen(SamplerState s, Location location, out uint status);

    /// The blue channel of the four texels that bilinear filtering would blend.
    vector<__Element<T>, 4> GatherBlue(SamplerState s, Location location);
    vector<__Element<T>, 4> GatherBlue(SamplerState s, Location location, out uint status);

    /// The alpha channel of the four texels that bilinear filtering would blend.
    vector<__Element<T>, 4> GatherAlpha(SamplerState s, Location location);
    vector<__Element<T>, 4> GatherAlpha(SamplerState s, Location location, out uint status);

    /// Compares the first channel of four neighbouring texels with `compareValue`.
    vector<__Element<T>, 4> GatherCmp(SamplerComparisonState s, Location location, float compareValue);
    vector<__Element<T>, 4> GatherCmp(SamplerComparisonState s, Location location, float compareValue, out uint status);

    /// Compares the red channel of four neighbouring texels with `compareValue`.
    vector<__Element<T>, 4> GatherCmpRed(SamplerComparisonState s, Location location, float compareValue);
    vector<__Element<T>, 4> GatherCmpRed(
        SamplerComparisonState s, Location location, float compareValue, out uint status);

    /// Compares the green channel of four neighbouring texels with `compareValue`.
    vector<__Element<T>, 4> GatherCmpGreen(SamplerComparisonState s, Location location, float compareValue);
    vector<__Element<T>, 4> GatherCmpGreen(
        SamplerComparisonState s, Location location, float compareValue, out uint status);

    /// Compares the blue channel of four neighbouring texels with `compareValue`.
    vector<__Element<T>, 4> GatherCmpBlue(SamplerComparisonState s, Location location, float compareValue);
    vector<__Element<T>, 4> GatherCmpBlue(
        SamplerComparisonState s, Location location, float compareValue, out uint status);

    /// Compares the alpha channel of four neighbouring texels with `compareValue`.
    vector<__Element<T>, 4> GatherCmpAlpha(SamplerComparisonState s, Location location, float compareValue);
    vector<__Element<T>, 4> GatherCmpAlpha(
        SamplerComparisonState s, Location location, float compareValue, out uint status);
}
