[[vk::image_format("r8ui")]] RWTexture2D<uint> bytes;
void count(RWTexture2D<uint> image) {
  InterlockedAdd(image[uint2(0, 0)], 1);  // error: atomic-image-format
}
[numthreads(1, 1, 1)] void main() { count(bytes); }
