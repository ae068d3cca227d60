// The overloads of the sampling methods that only HLSL has.

extension<T, Location, Gradient, Offset> __Sampled<T, Location, Gradient, Offset>
{
    /// `SampleBias`, using no mip level below `clamp`.
    T SampleBias(SamplerState s, Location location, float bias, Offset offset, float clamp);
}

extension<Location, Gradient, Offset> __Compared<Location, Gradient, Offset>
{
    /// `SampleCmp`, using no mip level below `clamp`.
    float SampleCmp(SamplerComparisonState s, Location location, float compareValue, Offset offset, float clamp);

    /// `SampleCmpBias`, using no mip level below `clamp`.
    float SampleCmpBias(
        SamplerComparisonState s, Location location, float compareValue, float bias, Offset offset, float clamp);
    float SampleCmpBias(
        SamplerComparisonState s, Location location, float compareValue, float bias, Offset offset, float clamp,
        out uint status);

    /// `SampleCmpGrad`, using no mip level below `clamp`.
    float SampleCmpGrad(
        SamplerComparisonState s, Location location, float compareValue, Gradient ddx, Gradient ddy, Offset offset,
        float clamp);
    float SampleCmpGrad(
        SamplerComparisonState s, Location location, float compareValue, Gradient ddx, Gradient ddy, Offset offset,
        float clamp, out uint status);
}

extension<T, Location, Gradient> __Cube<T, Location, Gradient>
{
    /// `SampleBias`, using no mip level below `clamp`.
    T SampleBias(SamplerState s, Location location, float bias, float clamp);
    T SampleBias(SamplerState s, Location location, float bias, float clamp, out uint status);

    /// `SampleCmp`, using no mip level below `clamp`.
    float SampleCmp(SamplerComparisonState s, Location location, float compareValue, float clamp);
    float SampleCmp(SamplerComparisonState s, Location location, float compareValue, float clamp, out uint status);

    /// `SampleCmpBias`, using no mip level below `clamp`.
    float SampleCmpBias(SamplerComparisonState s, Location location, float compareValue, float bias, float clamp);
    float SampleCmpBias(
        SamplerComparisonState s, Location location, float compareValue, float bias, float clamp, out uint status);

    /// `SampleCmpGrad`, using no mip level below `clamp`.
    float SampleCmpGrad(
        SamplerComparisonState s, Location location, float compareValue, Gradient ddx, Gradient ddy, float clamp);
    float SampleCmpGrad(
        SamplerComparisonState s, Location location, float compareValue, Gradient ddx, Gradient ddy, float clamp,
        out uint status);
}

extension<T, Location, Gradient, Offset> __CombinedSampled<T, Location, Gradient, Offset>
{
    /// `SampleBias`, using no mip level below `clamp`.
    T SampleBias(Location location, float bias, Offset offset, float clamp);
}

extension<Location, Gradient, Offset> __CombinedCompared<Location, Gradient, Offset>
{
    /// `SampleCmp`, using no mip level below `clamp`.
    float SampleCmp(Location location, float compareValue, Offset offset, float clamp);

    /// `SampleCmpBias`, using no mip level below `clamp`.
    float SampleCmpBias(Location location, float compareValue, float bias, Offset offset, float clamp);
    float SampleCmpBias(Location location, float compareValue, float bias, Offset offset, float clamp, out uint status);

    /// `SampleCmpGrad`, using no mip level below `clamp`.
    float SampleCmpGrad(Location location, float compareValue, Gradient ddx, Gradient ddy, Offset offset, float clamp);
    float SampleCmpGrad(
        Location location, float compareValue, Gradient ddx, Gradient ddy, Offset offset, float clamp, out uint status);
}

extension<T, Location, Gradient> __CombinedCube<T, Location, Gradient>
{
    /// `SampleBias`, using no mip level below `clamp`.
    T SampleBias(Location location, float bias, float clamp);
    T SampleBias(Location location, float bias, float clamp, out uint status);

    /// `SampleCmp`, using no mip level below `clamp`.
    float SampleCmp(Location location, float compareValue, float clamp);
    float SampleCmp(Location location, float compareValue, float clamp, out uint status);

    /// `SampleCmpBias`, using no mip level below `clamp`.
    float SampleCmpBias(Location location, float compareValue, float bias, float clamp);
    float SampleCmpBias(Location location, float compareValue, float bias, float clamp, out uint status);

    /// `SampleCmpGrad`, using no mip level below `clamp`.
    float SampleCmpGrad(Location location, float compareValue, Gradient ddx, Gradient ddy, float clamp);
    float SampleCmpGrad(
        Location location, float compareValue, Gradient ddx, Gradient ddy, float clamp, out uint status);
}

extension<Sampled, Location> __Feedback<Sampled, Location>
{
    /// Records what `SampleGrad` would touch.
    void WriteSamplerFeedbackGrad(
        Sampled texture, SamplerState s, Location location, float2 ddx, float2 ddy, float clamp = 0);
}
