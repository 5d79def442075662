#version 460
// RUN: -V -R --set-block-backing gl_DefaultUniformBlock push_constant --sbs Weights buffer
// CHECK: ArrayStride 4
// CHECK: OpDecorate %Weights BufferBlock
// CHECK: OpTypePointer PushConstant %gl_DefaultUniformBlock
uniform int count;
layout(binding = 0) uniform Weights { float weights[4]; };
void main() { float chosen = weights[count]; }
