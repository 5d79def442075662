#version 460
#extension GL_ARM_tensors : require
// RUN: --target-env vulkan1.3
layout(binding = 0) readonly uniform tensorARM<int, 1> source;
layout(binding = 1) writeonly uniform tensorARM<int, 1> target;
void main() {
  int value;
  tensorReadARM(source, uint[](0), value);
  tensorWriteARM(target, uint[](0), value);
}
// CHECK: OpDecorate %source NonWritable
// CHECK: OpDecorate %target NonReadable
