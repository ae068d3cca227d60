// The overloads of the sampling methods that only Slang has.

extension<Location, Gradient, Offset> __Compared<Location, Gradient, Offset>
{
    /// `SampleCmpBias` with a status for `CheckAccessFullyMapped`.
    float SampleCmpBias(
        SamplerComparisonState s, Location location, float compareValue, float bias, Offset offset, out uint status);

    /// `SampleCmpGrad` with a status for `CheckAccessFullyMapped`.
    float SampleCmpGrad(
        SamplerComparisonState s, Location location, float compareValue, Gradient ddx, Gradient ddy, Offset offset,
        out uint status);
}

extension<Location, Gradient, Offset> __CombinedCompared<Location, Gradient, Offset>
{
    /// `SampleCmpBias` with a status for `CheckAccessFullyMapped`.
    float SampleCmpBias(Location location, float compareValue, float bias, Offset offset, out uint status);

    /// `SampleCmpGrad` with a status for `CheckAccessFullyMapped`.
    float SampleCmpGrad(
        Location location, float compareValue, Gradient ddx, Gradient ddy, Offset offset, out uint status);
}

extension<Sampled, Location> __Feedback<Sampled, Location>
{
    /// Records what `SampleGrad` would touch.
    void WriteSamplerFeedbackGrad(
        Sampled texture, SamplerState s, Location location, Location ddx, Location ddy, float clamp = 0);
}
