float4 sky(float3 view : VIEW) : SV_Target
{
    float haze = 0;
    [loop]
    for (int i = 0; i < 4; i++)
        haze += /* é😀 */ veiw.y;
    return haze;
}

void unfinished() {}
