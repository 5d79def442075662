// RUN: -V -O
// warning@0: not-optimized
// CHECK: OpVariable %_ptr_Function_float Function
#version 450
#extension GL_EXT_spirv_intrinsics : require
#extension GL_EXT_long_vector : require
#define EIGHT(f, a) f(a##0), f(a##1), f(a##2), f(a##3), f(a##4), f(a##5), f(a##6), f(a##7)
#define ALL(f) EIGHT(f, a), EIGHT(f, b), EIGHT(f, c), EIGHT(f, d)
#define PARAMETER(name) spirv_literal int name
#define ARGUMENT(name) 1
layout(binding = 0) buffer Data { vec4 v; float x; };

spirv_instruction(id = 79) vector<float, 32> shuffle(vec4 first, vec4 second, ALL(PARAMETER));

void main() {
  float picked = shuffle(v, v, ALL(ARGUMENT))[20];
  x = picked;
}
