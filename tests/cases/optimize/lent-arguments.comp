// A function that stays gets the caller's own array, unless it could tell.
// RUN: -V -O
// CHECK: OpFunctionCall %void %grow_f1_8__i1_ %mine
// CHECK: OpFunctionCall %float %read_f1_8__i1_ %mine
// CHECK: OpFunctionCall %float %spoil_f1_8__i1_ %param
#version 450
#extension GL_EXT_function_control_attributes : require
layout(binding = 0) buffer Data { float values[8]; int at; };

[[noinline]] void grow(inout float list[8], int i) { list[i] += 1.0; }
[[noinline]] float read(float list[8], int i) { return list[i]; }
[[noinline]] float spoil(float list[8], int i) { return list[i] *= 2.0; }

void main() {
  float mine[8] = values;
  grow(mine, at);
  values[0] = read(mine, at);
  values[1] = spoil(mine, at);
  values[2] = mine[at];
}
