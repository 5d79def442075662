// RUN: --target-env vulkan1.1 --hlsl-offsets
// CHECK: OpMemberDecorate %Bead 1 Offset 4
// CHECK: ArrayStride 16
// CHECK: OpMemberDecorate %Bead_0 1 Offset 16
// CHECK: OpMemberDecorate %Named 1 Offset 16
// CHECK: OpMemberDecorate %Pushed 1 Offset 16
#version 450
struct Bead { float size; vec3 place; };
layout(binding = 0) buffer Packed { Bead beads[]; };
layout(binding = 1, std430) buffer Named { float a; vec3 b; Bead bead; } named;
layout(push_constant) uniform Pushed { float a; vec3 b; } pushed;
void main() { beads[1].size = 1.0; beads[0] = named.bead; named.a = pushed.a; }
