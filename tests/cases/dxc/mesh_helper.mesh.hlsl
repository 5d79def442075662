// RUN: -V --hlsl-dialect dxc --target-env vulkan1.2
struct Corner { float4 at : SV_Position; };
void place(inout Corner corners[3], uint lane);

[outputtopology("triangle")] [numthreads(3, 1, 1)]
void main(uint lane : SV_GroupIndex, out vertices Corner corners[3], out indices uint3 faces[1]) {
  SetMeshOutputCounts(3, 1);
  place(corners, lane);
  faces[0] = uint3(0, 1, 2);
}

void place(inout Corner own[3], uint at) { own[at].at = at; }
// CHECK: OpAccessChain %_ptr_Output_v4float %gl_Position
// CHECK-NOT: %gl_Position %int_
