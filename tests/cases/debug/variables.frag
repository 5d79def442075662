#version 450
// RUN: -V -gV
#extension GL_GOOGLE_include_directive : require
#include "shade.h"
struct Light { vec3 position; mat2 spin; };
layout(binding = 0) uniform Scene { Light lights[4]; } scene;
layout(binding = 1) uniform sampler2D albedo;
layout(location = 0) out vec4 colour;
const float kScale = 2.5;

void main() {
  vec2 uv = scene.lights[1].position.xy;
  for (int i = 0; i < 2; ++i) {
    const int kInner = 7;
    colour += shade(kScale, uv);
  }
  colour *= texture(albedo, uv);
}
// CHECK: OpString "shade.h"
// CHECK: OpString "amount"
// CHECK: OpString "kInner"
// CHECK: OpString "@sampler2D"
// CHECK: DebugEntryPoint
// CHECK: DebugLexicalBlock
// CHECK: DebugTypeMatrix
// CHECK: DebugTypeComposite
// CHECK: %scene %uint_8
// CHECK: %float_2_5 %uint_8
// CHECK: DebugFunctionDefinition
// CHECK: %uint_12 %uint_12 %uint_0 %uint_0
// CHECK: DebugDeclare
// CHECK: DebugValue
// CHECK: %uint_18 %uint_18 %uint_0 %uint_0
// CHECK: OpReturn
// CHECK: %uint_2 %uint_2 %uint_0 %uint_0
// CHECK: OpVectorTimesScalar
// CHECK-NOT: #version
