// RUN: -V -e main --hlsl-iomap --suavb 8
// CHECK: Binding 8
Texture2D<float> source : register(t0);
RWStructuredBuffer<float> target : register(u0);
[numthreads(1, 1, 1)] void main() { target[0] = source.Load(0); }
