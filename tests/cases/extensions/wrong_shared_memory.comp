// RUN: -V --target-env vulkan1.3
#version 460
#extension GL_EXT_shared_memory_block : require
#extension GL_EXT_long_vector : require
layout(constant_id = 0) const int kSize = 8;
shared Row { vector<float, kSize> row; };  // error: opaque-storage
void main() {}
