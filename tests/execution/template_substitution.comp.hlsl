// RUN: -V --hlsl-version 2021
// Substitutions that fail, templates as arguments, and what is read only when it is needed.
#include "support/put.hlsl.h"

template <bool Condition, class T = void> struct EnableIf {};
template <class T> struct EnableIf<true, T> { using Type = T; };
template <bool Condition, class T = void> using If = typename EnableIf<Condition, T>::Type;
template <class T> using Void = void;
template <class T> struct Same { using Type = T; };
template <class T> static const bool kIsWide = sizeof(T) > 4;
template <class T> T some();
template <class T> struct Box { T item; };

template <class T> If<kIsWide<T>, int> byResult(T) { return 1; }
template <class T> If<!kIsWide<T>, int> byResult(T) { return 0; }
template <class T> int byParameter(T, If<kIsWide<T>, int> given = 1) { return given; }
template <class T> int byParameter(T, If<!kIsWide<T>, int> given = 0) { return given; }
template <class T, If<(sizeof(T) > 4), bool> = true> int byHead(T);
template <class T, If<sizeof(T) < 5, bool> = true> int byHead(T);
template <class U, If<sizeof(U) < 5, bool> > int byHead(U) { return 0; }
template <class U, If<(sizeof(U) > 4), bool> > int byHead(U) { return 1; }

template <class T, class = void> struct Kind { static const int value = 0; };
template <class T> struct Kind<T, If<kIsWide<T> > > { static const int value = 1; };
template <class T> struct Kind<Box<T>, If<kIsWide<Box<T> > > > { static const int value = 2; };

struct Rich { using Item = int; int size() { return 3; } };
template <class T, class = void> static const bool kHasItem = false;
template <class T> static const bool kHasItem<T, Void<typename T::Item> > = true;
template <class T, class = void> static const bool kHasSize = false;
template <class T> static const bool kHasSize<T, Void<decltype(some<T>().size())> > = true;

// Nothing is deduced from these, so their arguments are converted.
template <class T> T scaled(T x, typename Same<T>::Type factor) { return x * factor; }
template <int N> int after(int first[N], int second[N + 1]) { return second[N]; }

template <template <class> class Trait, class T> struct Ask : Trait<T> {};
template <template <class> class Trait, class T, int N> struct Ask<Trait, vector<T, N> > : Trait<T> {};
template <class T> struct Size { static const int value = sizeof(T); };
template <class T> struct Own { static const int value = 1 + Ask<Size, T>::value; using Again = Ask<Own, T>; };
template <template <class> class Wrap, class T> Wrap<float> asFloats(Wrap<T> given) { return (Wrap<float>)given.item; }
template <template <class, int> class Shape> struct Triple { Shape<int, 3> parts; };
template <template <class> class Wrap = Box> struct Wrapped { Wrap<int> inner; };

// Defaults, and the members of an instance that is only named.
template <class T> struct Never { static_assert(sizeof(T) == 0, "never needed"); static const int value = 0; };
template <class T, class Item = typename T::Item> struct List { Item first; };
template <int N, bool IsSmall = N < 3> struct Bound { static const bool value = IsSmall; };
template <class T> int guarded(T x, int a = Never<T>::value, int b = kHasItem<T, void> ? 1 : 2) { return x + a + b; }
static int ticks;
int tick() { return ++ticks; }
template <class T> int stamped(T, int stamp = tick()) { return stamp; }
template <int N> struct Chain { static const int value = N; Chain<N + 1> next() { return (Chain<N + 1>)0; } int unused; };
template <class T> struct Pending;
typedef Pending<int> Early;
template <class T> struct Pending { static const int value = 1; };
template <> struct Pending<int> { static const int value = 2; };

[numthreads(1, 1, 1)]
void main() {
  const float narrow = V(1.5);
  const float2 wide = narrow;
  put(int2(byResult(narrow), byResult(wide)));        // EXPECT: 0 1
  put(int2(byParameter(narrow), byParameter(wide)));  // EXPECT: 0 1
  put(int2(byHead(narrow), byHead(wide)));            // EXPECT: 0 1
  put(int4(Kind<int>::value, Kind<int2>::value, Kind<Box<int> >::value, Kind<Box<int2> >::value));  // EXPECT: 0 1 0 2
  put(bool3(kHasItem<Rich>, kHasItem<Box<int> >, kHasItem<int>));  // EXPECT: true false false
  put(bool3(kHasSize<Rich>, kHasSize<Box<int> >, kHasSize<int>));  // EXPECT: true false false

  put(scaled(narrow, V(2)));  // EXPECT: 3.0
  const int two[2] = {1, 2}, three[3] = {3, 4, 5};
  put(after(two, three));     // EXPECT: 5

  put(int3(Ask<Size, float2x2>::value, Ask<Size, int3>::value, Own<int>::Again::value));  // EXPECT: 16 4 5
  const Box<int> box = {V(7)};
  put(asFloats(box).item);                 // EXPECT: 7.0
  put(sizeof(Triple<vector>));             // EXPECT: 12
  put(sizeof(Wrapped<>));                  // EXPECT: 4

  put(sizeof(List<int, float3>));                // EXPECT: 12
  put(bool2(Bound<2>::value, Bound<3>::value));  // EXPECT: true false
  put(guarded(V(10), 20));                       // EXPECT: 32
  put(stamped(0));                               // EXPECT: 1
  put(stamped(0));                               // EXPECT: 2
  put(kHasItem<Same<Never<int> > >);             // EXPECT: false
  Chain<1> chain = {0};
  put(chain.next().next().value);                // EXPECT: 3
  put(Early::value);                             // EXPECT: 2
}
