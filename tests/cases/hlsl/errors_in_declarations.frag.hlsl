Texture2D picture : register(q3);  // error: bad-register
float4 tint = 1;  // warning: ignored-initializer "static"
Texture2d misspelt;  // error: unknown-type "Texture2D"
StructuredBuffer<Texture2D> nested;  // error: type-arguments "not plain data"
in float loose;  // error: misplaced-qualifier
[[vk::bindng(1)]] SamplerState state;  // warning: ignored-attribute "vk::binding"

struct Later;
struct Bits {
  float real : 3;  // error: bit-field
  Later early;  // error: incomplete-type
  int plain;
  static int peek() { return plain; }  // error: needs-object
  int plain;  // error: redefinition
  static uint : 2;  // error: syntax
};

static float3 tooMany = {1, 2, 3, 4};  // error: initializer-count
static float3 tooFew = {1, 2};  // warning: initializer-count

template <typename T> struct Box { T item; };
Box<3> number;  // error: template-arguments "type for 'T'"
template <typename T> T broken(T x) { return x.missing; }  // error: no-such-member

template <typename T> struct Word {
  static_assert(sizeof(T) == 4, "one " "word");  // error: static-assertion "fails: one word"
  T value;
};
static Word<uint> fits;
static Word<float2> tooWide;
_Static_assert(tint.x > 0);  // error: static-assertion "must be constant"

struct Tinted { Texture2D image; float weight; };
static Tinted numbers = {float2(1, 2)};  // error: cannot-convert
struct Hollow { void none; uint word; };  // error: incomplete-type
Texture2D<Hollow> hollow;
static uint fetched = hollow.Load(0).word;

int gap(int a = 1, int b);  // error: initializer-not-constant
float empty() {}  // error: no-return

float4 main() : SV_Target {
  Bits bits;
  return broken(bits).plain;
}
