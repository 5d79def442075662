#version 450
#extension GL_EXT_shared_memory_block : require
// RUN: --target-env vulkan1.2 support/loose_shared.comp
shared Tile { float texels[16]; };
void main() {}
