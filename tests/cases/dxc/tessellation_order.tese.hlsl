// RUN: -V --hlsl-dialect dxc
struct Point { float4 z : ZENITH; float4 a : ALBEDO; };
struct Patch { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float m : MASS; };

[domain("tri")]
float4 main(Patch patch, const OutputPatch<Point, 3> points) : SV_Position { return points[0].z + points[1].a + patch.m; }
// CHECK: %in_var_MASS Location 1
// CHECK: %in_var_ZENITH Location 2
// CHECK: %in_var_ALBEDO Location 0
