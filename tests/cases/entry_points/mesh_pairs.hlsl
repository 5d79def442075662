// RUN: -V --all-entry-points --target-env vulkan1.3
// RUN: -V --all-entry-points --target-env vulkan1.3 -O
// RUN: -V --all-entry-points --target-env vulkan1.3 -Os
// RUN: -V --all-entry-points --target-env vulkan1.3 -Od
// RUN: -V --all-entry-points --target-env vulkan1.3 -gVS
// RUN: -V --all-entry-points --target-env vulkan1.3 -Od -gVS
// RUN: -V --all-entry-points --target-env vulkan1.2 --invert-y --keep-uncalled
// CHECK: OpExecutionMode %small OutputVertices 3
// CHECK: OpExecutionMode %twin OutputVertices 3
// CHECK: OpExecutionMode %large OutputVertices 64
struct Vertex { float4 position : SV_Position; float clip : SV_ClipDistance; float2 uv : UV; };
struct Face { uint id : ID; };
struct Work { uint first; };
groupshared Work work;
groupshared uint2 other;
RWBuffer<uint> results;

void prepare(uint i) { work.first = i; }
void fill(out vertices Vertex corners[3], uint i) {
  corners[i].position = i;
  corners[i].clip = 1;
  corners[i].uv = 0;
}

[shader("amplification")] [numthreads(1, 1, 1)]
void launch(uint i : SV_GroupID) { prepare(i); DispatchMesh(1, 1, 1, work); }
[shader("amplification")] [numthreads(2, 1, 1)]
void launchOther() { DispatchMesh(2, 1, 1, other); }
[shader("compute")] [numthreads(8, 1, 1)]
void count(uint i : SV_GroupIndex) { prepare(i); GroupMemoryBarrierWithGroupSync(); results[i] = work.first; }

[shader("mesh")] [numthreads(3, 1, 1)] [outputtopology("triangle")]
void small(uint i : SV_GroupIndex, in payload Work given, out vertices Vertex corners[3], out indices uint3 faces[1]) {
  SetMeshOutputCounts(3, 1);
  fill(corners, i);
  faces[0] = uint3(0, 1, 2) + given.first;
}

[shader("mesh")] [numthreads(3, 1, 1)] [outputtopology("triangle")]
void twin(uint i : SV_GroupIndex, out primitives Face data[1], out vertices Vertex points[3], out indices uint3 faces[1]) {
  SetMeshOutputCounts(3, 1);
  fill(points, i);
  data[0].id = 7;
  faces[0] = uint3(2, 1, 0);
}

[shader("mesh")] [numthreads(64, 1, 1)] [outputtopology("line")]
void large(uint i : SV_GroupIndex, out vertices Vertex corners[64], out indices uint2 lines[32]) {
  SetMeshOutputCounts(64, 32);
  corners[i] = (Vertex)0;
  lines[i / 2] = uint2(i, i ^ 1);
}
