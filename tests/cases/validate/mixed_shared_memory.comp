#version 450
// RUN: --target-env vulkan1.2
#extension GL_EXT_shared_memory_block : require
layout(local_size_x = 1) in;
shared Tile { float cells[4]; };
shared float total;  // error: mixed-declarations
void main() {}
