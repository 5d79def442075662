// RUN: -V
// RUN: -V -O
#version 450
#extension GL_EXT_spirv_intrinsics : require
// OpTypePointer, without the type that it points to.
shared spirv_type(id = 32, 4) pointer;  // error: spirv-operand "OpTypePointer"
void main() {}
