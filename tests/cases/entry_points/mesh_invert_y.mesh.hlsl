// RUN: -V --invert-y --target-env vulkan1.3
// CHECK: OpConstantComposite %v4float %float_2 %float_n3 %float_4 %float_5
struct Vertex { float4 position : SV_Position; };
[numthreads(1, 1, 1)] [outputtopology("point")]
void main(out vertices Vertex corners[1], out indices uint points[1]) {
  SetMeshOutputCounts(1, 1);
  corners[0].position = float4(2, 3, 4, 5);
  points[0] = 0;
}
