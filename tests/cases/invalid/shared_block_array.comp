// RUN: -V --target-env vulkan1.3
#version 460
#extension GL_EXT_shared_memory_block : require
shared Tile { float texel; } tiles[2];  // error: invalid-for-vulkan "arrays of shared blocks"
void main() {}
