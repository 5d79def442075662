struct Point { float3 position : POSITION; };
struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };

Factors perPatch(const OutputPatch<Point, 3> points) {
  Factors factors = {points[0].position, points[1].position.x};
  return factors;
}

[domain("tri")] [partitioning("fractional_odd")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("perPatch")]
Point main(InputPatch<Point, 4> input, uint id : SV_OutputControlPointID) { return input[id]; }
// CHECK: Triangles
// CHECK: SpacingFractionalOdd
// CHECK: VertexOrderCw
// CHECK: OutputVertices 3
// CHECK: BuiltIn TessLevelOuter
// CHECK: OpControlBarrier
