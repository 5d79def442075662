#version 310 es
// RUN: --target-env vulkan1.1
void main() { subgroupElect(); }  // error: unavailable "#extension GL_KHR_shader_subgroup_basic"
