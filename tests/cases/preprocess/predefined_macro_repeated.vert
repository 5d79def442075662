#version 450
// RUN: -V -Werror -DVULKAN=100 -D__FROM_THE_HOST__
// CHECK: OpConstant %float 100
#define VULKAN 100
void main() { gl_Position.x = VULKAN; }
