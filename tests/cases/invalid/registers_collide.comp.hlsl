// RUN: -V -e main --hlsl-iomap
Texture2D<float> source : register(t0);
RWStructuredBuffer<float> target : register(u0);  // error: shared-binding "--stb or --suavb"
[numthreads(1, 1, 1)] void main() { target[0] = source.Load(0); }
