template <int N> static const int kSelf = kSelf<N>;  // error: template-arguments "needs itself"
static int self = kSelf<1>;

struct Pair { int a, b; };
template <ConstantBuffer<Pair> P> struct Sized {};
Sized<1> sized;  // error: template-arguments "must be a scalar"

template <typename T> T copied(T x);
template <typename T> T garbled(T x);
void main() {
  copied(1);
  garbled(1);
}
template <typename T> T copied(out T x) { return x = 1; }  // error: prototype-mismatch
template <typename T> T garbled(T x y) { return x; }  // error: syntax

// The search for a function of this name must not go round the import for ever.
namespace corners { enum { Left }; }
using namespace corners;
static int called = Left();  // error: not-a-function
