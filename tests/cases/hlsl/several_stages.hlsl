// What only the other stage's entry point uses is no error.
// RUN: -V -S vert -e vertexMain
// RUN: -V -S frag -e pixelMain
struct Varyings {
  float4 position : SV_Position;
  nointerpolation uint id : ID;
  bool flag : FLAG;
};

Varyings vertexMain(uint id : SV_VertexID) {
  Varyings result = {0, 0, 0, 1, id, true};
  return result;
}

float4 pixelMain(Varyings input) : SV_Target2 {
  clip(ddx(input.position.x));
  return input.flag ? input.id : 0;
}
// CHECK: OpEntryPoint
// CHECK: Flat
