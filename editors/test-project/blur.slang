import weights;

RWTexture2D<float> target;

[shader("compute")]
[numthreads(8, 8, 1)]
void blur(uint3 id : SV_DispatchThreadID)
{
    float sum = 0;
    /* é😀 */ [unrol]
    for (int i = 0; i < 4; i++)
        sum += /* é😀 */ tapWeight(i);
#ifdef FINAL
    [flaten] if (sum > 1) sum = 1;
#else
    sum = saturate(sum);
#endif
    target[id.xy] = sum;
}

void unfinished() {}
