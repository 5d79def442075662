// RUN: -V --target-env vulkan1.2
struct Vertex { float4 position : SV_Position; uint layer : SV_RenderTargetArrayIndex; };
struct Face { float clip : SV_ClipDistance; };

[outputtopology("line")]
[numthreads(65536, 1, 65536)]  // error: attribute-value "this many"
void main(out vertices Vertex vertices[3],  // error: io-type "among the 'primitives'"
          out indices uint3 triangles[1],  // error: io-type "has 2 indices"
          out primitives Face faces[2]) {  // error: io-type "among the 'vertices'" // error: io-type "same size"
  SetMeshOutputCounts(4, 1);  // error: argument-out-of-range "3 vertices"
}
