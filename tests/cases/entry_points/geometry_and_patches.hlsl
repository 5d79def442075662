// RUN: -V --all-entry-points
// RUN: -V --all-entry-points -O
// RUN: -V --all-entry-points -Os
// RUN: -V --all-entry-points -Od
// RUN: -V --all-entry-points -gVS
// RUN: -V --all-entry-points -Od -gVS
// RUN: -V --all-entry-points --invert-y --target-env vulkan1.2
// RUN: -V --all-entry-points --invert-y --target-env vulkan1.2 -Od
// CHECK: OpExecutionMode %first OutputVertices 3
// CHECK: OpExecutionMode %second OutputVertices 6
// CHECK: OpExecutionMode %hull OutputVertices 3
struct Vertex { float4 position : SV_Position; float2 uv : UV; };
struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };

void emit(inout TriangleStream<Vertex> stream, Vertex corners[3]) {
  for (int i = 0; i < 3; ++i) stream.Append(corners[i]);
  stream.RestartStrip();
}

[shader("geometry")] [maxvertexcount(3)]
void first(triangle Vertex corners[3], inout TriangleStream<Vertex> once) { emit(once, corners); }
[shader("geometry")] [maxvertexcount(6)]
void second(triangle Vertex corners[3], inout TriangleStream<Vertex> twice) {
  emit(twice, corners);
  emit(twice, corners);
}

Factors factors() { return (Factors)2; }
[shader("hull")] [domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("factors")]
Vertex hull(InputPatch<Vertex, 3> patch, uint i : SV_OutputControlPointID) { return patch[i]; }
[shader("domain")] [domain("tri")]
Vertex domain(Factors given, const OutputPatch<Vertex, 3> patch, float3 at : SV_DomainLocation) { return patch[at.x > 0]; }
[shader("vertex")] Vertex vertex(Vertex input) { return input; }
