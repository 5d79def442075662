// RUN: --target-env vulkan1.2
// CHECK-NOT: OpCapability Int8
// CHECK-NOT: OpCapability Int16
// CHECK-NOT: OpCapability Float16
#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shared_memory_block : require
shared Data { float16_t value; uint8_t byte; };
void main() { value = float16_t(uint(byte)); }
