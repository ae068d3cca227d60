/// How much a tap counts.
public float tapWeight(int tap)
{
    return 1.0 / (1 + tap);
}
