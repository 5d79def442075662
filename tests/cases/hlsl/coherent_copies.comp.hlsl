// RUN: -V -e main --target-env vulkan1.2
// A resource is coherent if anything that it is copied to says so, and a wait on it stays wherever it is written.
typedef globallycoherent RWByteAddressBuffer Flags;
Flags byTypedef : register(u0);
struct Views {
  globallycoherent RWTexture2D<uint> watched;
  RWTexture2D<uint> other;
};
Views views : register(u1);
RWTexture2D<uint> byMember : register(u3);
RWTexture2D<uint> beside : register(u4);
RWStructuredBuffer<uint> byParameter : register(u5);
RWStructuredBuffer<uint> byResult : register(u6);
RWStructuredBuffer<uint> plain : register(u7);
groupshared volatile uint ready;

void waitOn(RWByteAddressBuffer flags) {
  while (flags.Load(0) == 0) {}
}
void publish(globallycoherent RWStructuredBuffer<uint> buffer) { buffer[0] = 1; }
globallycoherent RWStructuredBuffer<uint> pick() { return byResult; }

[numthreads(1, 1, 1)] void main() {
  waitOn(byTypedef);
  waitOn(byTypedef);
  Views own = {byMember, beside};
  own.watched[uint2(0, 0)] = own.other[uint2(0, 0)] + views.watched[uint2(0, 0)] + views.other[uint2(0, 0)];
  publish(byParameter);
  pick()[plain[0]] = ready;
  globallycoherent RWTexture2D<float> fromHeap = ResourceDescriptorHeap[plain[1]];
  fromHeap[uint2(0, 0)] = 1;
}
// CHECK: %byResult Coherent
// CHECK: %byTypedef Coherent
// CHECK: %byMember Coherent
// CHECK: %views_watched Coherent
// CHECK: %byParameter Coherent
// CHECK: %ResourceDescriptorHeap Coherent
// CHECK: OpLoopMerge
// CHECK: OpLoopMerge
// CHECK: OpLoad %uint %ready Volatile
// CHECK-NOT: %views_other Coherent
// CHECK-NOT: %beside Coherent
// CHECK-NOT: %plain Coherent
