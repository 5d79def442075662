// RUN: -V -e main --target-env vulkan1.2
typedef RayQuery<RAY_FLAG_NONE> Query;
struct Tracer {
  Query query;
  uint hits;
};
[numthreads(1, 1, 1)] void main(uint lane : SV_GroupIndex) {
  Query a, b;
  Query either = lane == 0 ? a : b;  // error: branch-types
  Tracer first, second = first;  // error: not-implemented
  b = a;  // error: not-writable
  Query both[2] = {a, b};  // error: unresolved-resource
}
