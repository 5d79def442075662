// Naming gl_SampleID makes the shader run once for each sample, even if its value is not needed.
// RUN: -V -O
// CHECK: BuiltIn SampleId
#version 450
layout(location = 0) out vec4 color;

void main() {
  int ignored = gl_SampleID;
  color = vec4(1);
}
