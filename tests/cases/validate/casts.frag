#version 450
#extension GL_NV_explicit_typecast : require
layout(location = 0) in vec4 tint;
layout(location = 0) out ivec2 rounded;
void main() { rounded = (ivec2)-tint * (int(2.5) + (int)1.5); }
// CHECK: OpFNegate %v4float
// CHECK: OpConvertFToS
// CHECK: OpCompositeConstruct %v2int %int_3 %int_3
