// RUN: -V --all-entry-points --target-env vulkan1.3
// The smaller shader's room does not limit the larger one.
// CHECK: OpSetMeshOutputsEXT %uint_3 %uint_1
// CHECK: OpSetMeshOutputsEXT %uint_9 %uint_4
struct Vertex { float4 position : SV_Position; };
void reserve(uint vertexCount, uint faceCount) { SetMeshOutputCounts(vertexCount, faceCount); }

[shader("mesh")] [numthreads(1, 1, 1)] [outputtopology("triangle")]
void small(out vertices Vertex corners[3], out indices uint3 faces[1]) { reserve(3, 1); }
[shader("mesh")] [numthreads(1, 1, 1)] [outputtopology("triangle")]
void large(out vertices Vertex corners[9], out indices uint3 faces[4]) { reserve(9, 4); }
