// RUN: --target-env vulkan1.3 -e main
// error@6: over-limit "MaxMeshOutputVerticesEXT"
// error@6: over-limit "MaxMeshWorkGroupSizeY_EXT"
struct Vertex { float4 position : SV_Position; };
[outputtopology("triangle")] [numthreads(1, 129, 1)]
void main(out vertices Vertex corners[257], out indices uint3 faces[1]) { SetMeshOutputCounts(0, 0); }
