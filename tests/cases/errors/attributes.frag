#version 450
// RUN: --target-env vulkan1.2
#extension GL_EXT_control_flow_attributes : require
void main() {
  [[unroll]] for (int i = 0; i < 4; ++i) {}
  [[unroll, dont_unroll]] for (int i = 0; i < 4; ++i) {}  // error: conflicting-attributes
  [[dependency_length(0)]] for (int i = 0; i < 4; ++i) {}  // error: attribute-value
  [[unroll]] if (gl_FrontFacing) {}  // warning: ignored-attribute "does not apply"
  [[hurry]] if (gl_FrontFacing) {}  // warning: ignored-attribute "unknown"
}
