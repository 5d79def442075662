#version 450
// RUN: -V -gVS
#extension GL_GOOGLE_cpp_style_line_directive : require
layout(location = 0) out float y;
void main() {
#line 500
  y = 1.0;
#line 7 "template.txt"
  float fromTemplate = 2.0;
#line 0
  float onLineZero = fromTemplate;
}
// CHECK: = OpString "template.txt"
// CHECK: OpName %main "main"
// CHECK: %uint_500 %uint_500
// CHECK: %uint_7 %uint_7
// CHECK: DebugNoLine
