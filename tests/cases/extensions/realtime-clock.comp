// Each reading is kept, also when optimized.
// RUN: -V
// RUN: -V -O
// CHECK: OpCapability ShaderClockKHR
// CHECK: OpExtension "SPV_KHR_shader_clock"
// CHECK: OpReadClockKHR %v2uint %uint_1
// CHECK: OpReadClockKHR %v2uint %uint_1
#version 450
#extension GL_EXT_shader_realtime_clock : require
layout(binding = 0) buffer Data { uvec2 elapsed; };

void main() {
  uvec2 start = clockRealtime2x32EXT();
  elapsed = clockRealtime2x32EXT() - start;
}
