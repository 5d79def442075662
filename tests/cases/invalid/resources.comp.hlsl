// RUN: -V -e main
struct Empty {};
RWStructuredBuffer<Empty> nothing;  // error: invalid-for-vulkan "no room"
[[vk::image_format("r32ui")]] RWTexture2D<int> signs;  // error: invalid-for-vulkan "format"
[numthreads(1, 1, 1)] void main() {
  uint count, stride;
  nothing.GetDimensions(count, stride);
  signs[int2(0, 0)] = count;
}
