/// The size of a group of threads.
__summary("{x} x {y} x {z} = {threadCount()} threads")
attribute_interface IThreadGroup
{
    param x: int;
    param y: int;
    param z: int;

    static const int maxThreads = 1024;
    static const int maxMeshThreads = 128;
    static const int maxDepth = 64;

    int threadCount() { return x * y * z; }
    int limit() { return IThreadGroup::maxThreads; }
    bool fitsAnyStage() { return threadCount() >= 1 && threadCount() <= IThreadGroup::maxThreads; }

    verify(x >= 1 && y >= 1 && z >= 1, severity: slang ? error : warning,
        message: "each size of a thread group must be at least 1, but this one is {x} x {y} x {z}");

    verify(threadCount() <= limit(), severity: fitsAnyStage() ? validated() : warning,
        message: "{x} x {y} x {z} is {threadCount()} threads, but a group may have at most {limit()}");

    verify(z <= IThreadGroup::maxDepth || isMeshStage(), severity: validated(), at: z,
        message: "a thread group may be at most {IThreadGroup::maxDepth} deep in `z`, but this one is {z}");

    bool isMeshStage() { return stage == mesh || stage == amplification; }
}

/// Sets how many threads a group has along each axis.
__stages(compute, mesh, amplification, node, severity: misstaged())
__example(stage == mesh || stage == amplification ? 32 : 8, stage == mesh || stage == amplification ? 1 : 8, 1)
__differs("DXC needs all three sizes. Slang defaults `y` and `z` to 1, and takes specialization constants.")
attribute_class NumThreadsAttribute : IThreadGroup, IEntryAttribute
{
    override int limit() { return isMeshStage() ? IThreadGroup::maxMeshThreads : IThreadGroup::maxThreads; }
}

/// Sets how many lanes a wave must have for this entry point.
__stages(compute, node, severity: hlsl && !inferred ? error : warning)
__example(32)
__differs("From shader model 6.8, DXC also takes a range and a preferred size.")
attribute_class WaveSizeAttribute : IEntryAttribute
{
    bool isWaveSize(int lanes) { return lanes >= 4 && lanes <= 128 && (lanes & (lanes - 1)) == 0; }

    verify(isWaveSize(size), severity: error, at: size,
        message: "a wave size is 4, 8, 16, 32, 64 or 128, not {size}");
}
