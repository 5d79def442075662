// RUN: -V -D -e main --target-env vulkan1.3 --hlsl-enable-16bit-types
struct Node;
typedef vk::BufferPointer<Node> Link;
struct Node {
  Link next;
  uint key;
  float16_t weight;
};
struct Constants { Link head; };
[[vk::push_constant]] Constants constants;

[numthreads(1, 1, 1)]
void main() { constants.head.Get().next.Get().key = 1; }
// CHECK: OpCapability StorageBuffer16BitAccess
