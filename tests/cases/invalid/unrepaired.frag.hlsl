// RUN: -V -e main -Od -H
// CHECK: Validation failed
Texture2D maps[2][2] : register(t0);  // warning: invalid-for-vulkan "array of arrays"
cbuffer Data : register(b0) { float scale; };  // warning: shared-binding
float4 main() : SV_Target { return maps[1][1].Load(0) * scale; }
