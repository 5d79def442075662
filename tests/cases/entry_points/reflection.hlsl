// RUN: -V --all-entry-points --reflect-json out.json -o a.spv
// CHECK: "stage": "frag",
// CHECK: "entryPoint": "ps",
// CHECK: "entryPoints": [
// CHECK: "name": "ps",
// CHECK: "usedDescriptors": [
// CHECK: "name": "uv",
// CHECK: "name": "clear",
// CHECK: "stage": "comp",
// CHECK: "count": 32
// CHECK: "inputs": [],
RWBuffer<float4> colors : register(u0);
[shader("pixel")] float4 ps(float2 uv : UV) : SV_Target { return colors[uv.x]; }
[shader("compute")] [numthreads(32, 1, 1)] void clear() { colors[0] = 0; }
