// RUN: -V --target-env vulkan1.2 -S mesh -e meshMain
// RUN: -V --target-env vulkan1.2 -S task -e taskMain
struct Work { uint first; };
struct Vertex { float4 position : SV_Position; float2 uv : UV; };
struct Face { uint layer : SV_RenderTargetArrayIndex; bool isCulled : SV_CullPrimitive; float shade : SHADE; };
groupshared Work work;

[numthreads(1, 1, 1)]
void taskMain() {
  work.first = 3;
  DispatchMesh(1, 1, 1, work);
}

[outputtopology("triangle")] [numthreads(3, 1, 1)]
void meshMain(uint i : SV_GroupIndex, in payload Work given, out vertices Vertex vertices[3], out indices uint3 triangles[1],
              out primitives Face faces[1]) {
  SetMeshOutputCounts(3, 1);
  vertices[i] = (Vertex)given.first;
  vertices[i].uv.y = 2;
  triangles[0] = uint3(0, 1, 2);
  faces[0] = (Face)0;
}
// CHECK: OpCapability MeshShadingEXT
// CHECK: TaskPayloadWorkgroupEXT
