// A rule of this studio, attached to the built-in `[numthreads]`.

/// The consoles that we ship on run 64 threads to a wave, so any other group size leaves lanes idle.
attribute_interface IWholeWaves : IThreadGroup
{
    static const int waveSize = 64;

    int idleLanes() { return (IWholeWaves::waveSize - threadCount() % IWholeWaves::waveSize) % IWholeWaves::waveSize; }

    verify(stage != compute || idleLanes() == 0, code: "whole-waves", severity: warning,
        message: "{threadCount()} threads leave {idleLanes()} lanes idle: use a multiple of {IWholeWaves::waveSize}");
}

extension NumThreadsAttribute : IWholeWaves {}
