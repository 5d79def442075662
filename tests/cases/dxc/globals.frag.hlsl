// RUN: -V --hlsl-dialect dxc
float late;
float high : register(c3);
const float2 uniformAnyway = 2;  // warning: ignored-initializer
float low : register(c1);

float4 main() : SV_Target { return late + high + uniformAnyway.x + low; }
// CHECK: OpMemberDecorate %type__Globals 0 Offset 52
// CHECK: OpMemberDecorate %type__Globals 1 Offset 48
// CHECK: OpMemberDecorate %type__Globals 2 Offset 56
// CHECK: OpMemberDecorate %type__Globals 3 Offset 16
