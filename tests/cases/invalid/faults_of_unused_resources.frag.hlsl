// RUN: -V -e main
// CHECK: OpDecorate %used Binding 0
// CHECK-NOT: Overlapping
cbuffer Overlapping : register(b1) { float4 a : packoffset(c0); float b : packoffset(c0.y); };
cbuffer Debug : register(b0) { float4 debugColour; };
Texture2D used : register(t0);
float4 shade(bool debugs) { if (debugs) return debugColour; return used.Load(0); }
float4 main() : SV_Target { return shade(false); }
float4 otherEntry() : SV_Target { return a * b; }
