// RUN: -V --target-env vulkan1.2
struct Node { float value; vk::BufferPointer<Node> next; };
struct Push { vk::BufferPointer<Node> first; uint64_t address; };
[[vk::push_constant]] Push push;

[numthreads(1, 1, 1)]
void main() {
  RWStructuredBuffer<float> found = ResourceDescriptorHeap[NonUniformResourceIndex(vk::RawBufferLoad<uint>(push.address))];
  found[0] = push.first.Get().next.Get().value;
}
// CHECK: PhysicalStorageBuffer64
// CHECK: NonUniform
