#version 460
#extension GL_ARM_tensors : require
// RUN: --target-env vulkan1.3
layout(binding = 0) uniform tensorARM<float, 2> grid;
void main() {
  uint last = tensorSizeARM(grid, 1) - 1;
  float value;
  tensorReadARM(grid, uint[](0, last), value, gl_TensorOperandsOutOfBoundsValueARM, 4.0);
  tensorWriteARM(grid, uint[](last, 0), value);
}
// CHECK: OpCapability TensorsARM
// CHECK: OpTypeTensorARM %float %uint_2
// CHECK: OpTensorQuerySizeARM %uint
// CHECK: OpTensorReadARM %float
// CHECK: OutOfBoundsValueARM %float_4
// CHECK: OpTensorWriteARM
