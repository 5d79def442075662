// RUN: -V -e main
RasterizerOrderedTexture2D<float4> layers : register(u0);
RWTexture2D<float4> plain : register(u1);
void main(float4 at : SV_Position) { layers[at.xy] += plain[at.xy]; }
// CHECK: PixelInterlockOrderedEXT
// CHECK: %layers Coherent
// CHECK-NOT: %plain Coherent
