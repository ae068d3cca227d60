#ifndef BLUR_HLSLI
#define BLUR_HLSLI

#define TILE 8
#define UNROLL [unroll]
#define BUFFER_START(name) cbuffer name : register(b0) {
#define BUFFER_END };

struct Sample
{
    float4 color;
    float weight;
};

float gaussian(float x)
{
    return exp(-x * x / TILE);
}

#endif
