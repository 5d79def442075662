// RUN: -V --hlsl-dialect dxc --hlsl-shader-model 6.5
#if __SHADER_TARGET_MINOR != 5 || __SHADER_TARGET_STAGE != __SHADER_STAGE_COMPUTE || defined(VULKAN) || (1LL << 40) < 1
#error wrong macros
#endif
#warning look here  // warning: warning-directive "look here"
#define TWICE 1
#define TWICE 2  // warning: macro-redefined

[numthreads(1, 1, 1)]
void main() {
#pragma dxc diagnostic push
#pragma dxc diagnostic ignored "-Wconversion"
  float2 quiet = float3(1, 2, 3);
#pragma dxc diagnostic pop
  float2 loud = float3(1, 2, 3);  // warning: implicit-truncation
}
