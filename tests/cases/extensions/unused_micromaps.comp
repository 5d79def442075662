#version 460
#extension GL_EXT_opacity_micromap : require
void main() {}
// CHECK-NOT: OpacityMicromap
