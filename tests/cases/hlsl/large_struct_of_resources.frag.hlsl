// RUN: -V -e main
// It is put together once and passed by value, and each use still finds its resource.
// CHECK: %material_c3
// CHECK: %material_layers %uint_7
// CHECK-NOT: OpTypeStruct
#define TEN(n) Texture2D n##0, n##1, n##2, n##3, n##4, n##5, n##6, n##7, n##8, n##9;
struct Material {
  SamplerState linearSampler;
  TEN(a) TEN(b) TEN(c) TEN(d) TEN(e) TEN(f) TEN(g) TEN(h) TEN(i) TEN(j) TEN(k) TEN(l) TEN(m)
  Texture2D layers[8];
};
Material material;

float4 base(Material given, float2 uv) { return given.c3.Sample(given.linearSampler, uv); }
float4 layer(Material given, float2 uv) { return given.layers[7].Sample(given.linearSampler, uv) + base(given, uv); }

float4 main(float2 uv : TEXCOORD) : SV_Target {
  return base(material, uv) + layer(material, 2 * uv) + material.m9.Sample(material.linearSampler, uv);
}
