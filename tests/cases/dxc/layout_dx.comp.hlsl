// RUN: -V --hlsl-dialect dxc --hlsl-layout dx
struct Inner { double wide; float narrow; };
cbuffer Constants { float first; float3 vector3; float list[2]; Inner inner; float last; };
RWStructuredBuffer<float> result;

[numthreads(1, 1, 1)]
void main() { result[0] = last; }
// CHECK: OpMemberDecorate %type_Constants 1 Offset 4
// CHECK: OpMemberDecorate %type_Constants 2 Offset 16
// CHECK: OpMemberDecorate %type_Constants 3 Offset 48
// CHECK: OpMemberDecorate %type_Constants 4 Offset 60
