#version 460
// Each block has the members of both stages.
// RUN: -V -R --sdub Globals 1 2 --sacb Counters 3 support/relaxed.frag
// RUN: --target-env vulkan1.3 -R --sdub Globals 1 2 --sacb Counters 3 support/relaxed.frag
// CHECK: OpEntryPoint Vertex
// CHECK: OpMemberName %Globals 0 "transform"
// CHECK: OpMemberName %Globals 1 "isLit"
// CHECK: OpMemberName %Globals 2 "tint"
// CHECK: OpMemberName %Counters_0 0 "vertices"
// CHECK: OpMemberName %Counters_0 1 "fragments"
// CHECK: OpMemberDecorate %Globals 2 Offset 80
// CHECK: Binding 2
// CHECK: DescriptorSet 1
// CHECK: OpMemberDecorate %Counters_0 1 Offset 4
// CHECK: DescriptorSet 3
// CHECK-NOT: AtomicStorage
uniform mat4 transform;
uniform bool isLit = true;  // warning: ignored-in-block "initializer"
layout(binding = 0) uniform atomic_uint vertices;
void main() {
  gl_Position = isLit ? transform[gl_VertexID] : vec4(0.0);
  atomicCounterIncrement(vertices);
  memoryBarrierAtomicCounter();
}
