template <class T> struct Box { T item; };

template <class A, class B> struct Pick { static const int value = 0; };
template <class A> struct Pick<A, int> { static const int value = 1; };
template <class B> struct Pick<int, B> { static const int value = 2; };
static int torn = Pick<int, int>::value;  // error: ambiguous-specialization

template <class C> struct Pick<C, int> {};  // error: redefinition "already specialized"
template <class C, class D> struct Pick<C, D> {};  // error: template-arguments "no more special"
template <class C> struct Pick<typename C::Item, bool> {};  // warning: unused-specialization "'C'"
template <class C> struct Pick<C, Misspelt> {};  // error: undeclared-identifier
template <class C> struct Missing<C, int> {};  // error: template-arguments "no such template"
template <> struct Box {};  // error: template-arguments "needs the arguments"
namespace aside { template <> struct Box<bool> {}; }  // error: template-arguments "template's scope"
template <class C> int Pick<C, C>::get() { return 0; }  // error: template-arguments "neither"
template <class C> struct aside::Absent {};  // error: no-such-member
template <class C> void aside::absent(C) {}  // error: no-such-method

static Box<int> used;
template <> struct Box<int> {};  // error: template-arguments "used already"

template <class T> struct Declared;
static int early = Declared<int>::value;  // error: incomplete-type

template <template <class> class Wrap> struct Holder {};
static Holder<int> ofType;  // error: template-arguments "needs a template"
static Holder<Pick> ofPair;  // error: template-arguments "does not have the parameters"
static Box<Box> ofTemplate;  // error: template-arguments "needs a type"

template <class T> int either(T, int) { return 1; }
template <class T> int either(int, T) { return 2; }
template <class T> int either<Box<T> >(Box<T>, int) { return 3; }  // error: template-arguments "in part"
template <> int either(float, int) { return 4; }
template <> int either(float, int) { return 5; }  // error: redefinition
template <> int either(float, float) { return 6; }  // error: template-arguments "no template has an instance"
template <class T> T sum(T a, T b) { return a + b; }
template <class T> int fallback(T x, int y = T::missing) { return y; }  // error: unknown-type

template <class T> int tooEarly(T x) {
  return x + kLater;  // error: undeclared-identifier "declared later"
}
template <class T> int callsTooEarly(T x) {
  return later(x);  // error: undeclared-function "further down"
}
static const int kLater = 1;
int later(int x) { return x; }

int main(int i : I, float f : F) : SV_Target {
  either(i, i);  // error: ambiguous-call
  sum(i, f);  // error: no-matching-overload
  sum(1, 2.5);  // error: no-matching-overload
  return tooEarly(i) + callsTooEarly(i) + fallback(i, 1) + fallback(f);
}
