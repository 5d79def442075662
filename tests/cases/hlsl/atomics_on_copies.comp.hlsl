// RUN: -V
// RUN: -V --target-env vulkan1.2
RWTexture2D<uint> images[4] : register(u0);
RWTexture2D<uint> single : register(u1);
static RWTexture2D<uint> kept = single;
struct Holder { RWTexture2D<uint> image; };
RWTexture2D<uint> pick(uint i) { return images[i]; }

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex) {
  InterlockedAdd(kept[uint2(0, 0)], 1);
  InterlockedOr(pick(i)[uint2(0, 0)], 2);
  Holder holder = {images[i + 1]};
  InterlockedXor(holder.image[uint2(0, 0)], 3);
}
// CHECK: OpImageTexelPointer %_ptr_Image_uint %single
// CHECK: OpAtomicIAdd
// CHECK: OpAtomicOr
// CHECK: OpAtomicXor
// CHECK-NOT: Private
