// RUN: -V --hlsl-dialect dxc
RWTexture2D<half4> colour;
RWTexture2D<min16uint2> ids;
RWTexture3D<float3> light;

[numthreads(1, 1, 1)]
void main(uint3 at : SV_DispatchThreadID) {
  colour[at.xy] = 1;
  ids[at.xy] = 1;
  light[at] = light[at] + 1;
}
// CHECK: OpTypeImage %float 2D 0 0 0 2 Rgba16f
// CHECK: OpTypeImage %uint 2D 0 0 0 2 Rg16ui
// CHECK: OpTypeImage %float 3D 0 0 0 2 Unknown
