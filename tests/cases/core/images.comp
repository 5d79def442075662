#version 450
layout(binding = 0, rg16f) readonly restrict uniform image2DArray source;
layout(binding = 1) writeonly uniform image3D sink;
layout(binding = 2, r32ui) coherent uniform uimage2D counts;
void main() {
  imageStore(sink, imageSize(source), imageLoad(source, ivec3(0)));
  imageAtomicMax(counts, ivec2(0), 1u);
}
// CHECK: OpCapability StorageImageExtendedFormats
// CHECK: OpCapability StorageImageWriteWithoutFormat
// CHECK: OpDecorate %sink NonReadable
// CHECK: OpDecorate %source NonWritable
// CHECK: OpDecorate %counts Coherent
// CHECK: 2D 0 1 0 2 Rg16f
// CHECK: OpImageRead
// CHECK: OpImageWrite
// CHECK: OpImageTexelPointer
// CHECK: OpAtomicUMax
