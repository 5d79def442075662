// Types that have no values, or whose members are not known yet.
struct Named { string text; };  // error: incomplete-type
string title();  // error: incomplete-type
RayQuery<0> makeQuery();  // error: incomplete-type
static auto pair[2] = {1, 2};  // error: incomplete-type "'auto'"
groupshared Texture2D shared;  // error: opaque-storage
void fill(inout Texture2D all[]);  // error: unsized-array

struct Later;
void take(Later early) {}  // error: incomplete-type "not known here"
struct Open {
  int count;
  static Open make();
  int list[make().count];  // error: incomplete-type "not known here"
  tbuffer Stray { int peek() { return count; } }  // error: not-global
};
struct Twice : struct Twice { int a; } { int b; };  // error: redefinition
struct Node { vk::BufferPointer<Node> next; Texture2D image; };  // error: type-arguments "plain data"

struct Broken { unknown first : 8; float second; };  // error: unknown-type
ConstantBuffer<Broken> broken;
ByteAddressBuffer bytes;
void useBroken() {
  Broken copy = broken;
  copy = bytes.Load<Broken>(0);
  copy = (Broken)1;
}

struct Constants { static const int kSize; };
const int Constants::kSize = 1;
const int Constants::kSize = 2;  // error: redefinition

[[vk::constant_id(0)]] const int kCount = 2;
struct Empty {};
struct Hollow { Empty none; float some; };

void main(int i : I) {
  (Later)0;  // error: cannot-convert
  i ? "a" : "b";  // error: branch-types
  RayQuery<0> query;
  (i, query).Proceed();  // error: operand-types
  query.TraceRayInline((RaytracingAccelerationStructure)i, 0x400, 0, (RayDesc)0);  // error: not-implemented
  float first[kCount + 1], second[kCount + 1];
  first = second;  // error: cannot-convert
  Hollow hollow;
  hollow == hollow;  // error: operand-types
  vk::ReadClock(i);  // error: argument-not-constant
  printf((i, "a"));  // error: argument-not-constant
  GetAttributeAtVertex(i, 3);  // error: index-out-of-range
}
