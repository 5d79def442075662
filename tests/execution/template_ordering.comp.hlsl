// RUN: -V --hlsl-version 2021
// The most specialized declaration wins, in whichever order they stand.
#include "support/put.hlsl.h"

template <class T> struct Box { T item; };
template <class A, class B> struct Pair { A a; B b; };

template <class T> struct Depth { static const int value = 0; };
template <class T> struct Depth<Box<Box<T> > > { static const int value = 2; };
template <class T> struct Depth<Box<T> > { static const int value = 1; };
template <class T> struct Depth<Box<Box<Box<T>>>> { static const int value = 3; };
template <> struct Depth<Box<Box<bool> > > { static const int value = 4; };

template <class A, class B> static const int kPair = 0;
template <class A> static const int kPair<A, int> = 1;
template <class A> static const int kPair<A, A> = 2;
template <> static const int kPair<int, int> = 3;
template <class A, class B> static const int kPair<Box<A>, Box<B> > = 4;
template <class A> static const int kPair<Box<A>, Box<A> > = 5;

template <class T> struct Form { static const int value = 0; };
template <class T, uint N> struct Form<vector<T, N> > { static const int value = 10 + N; };
template <class T> struct Form<vector<T, 3> > { static const int value = 20; };
template <class T, int R, int C> struct Form<matrix<T, R, C> > { static const int value = 100 + 10 * R + C; };
template <class T, int N> struct Form<matrix<T, N, N> > { static const int value = 200 + N; };
template <class T, uint N> struct Form<T[N]> { static const int value = 30 + N; };
template <class T, uint N, uint M> struct Form<T[N][M]> { static const int value = 300 + 10 * N + M; };
template <class T> struct Form<T[]> { static const int value = 40; };
template <class T> struct Form<const T> { static const int value = -Form<T>::value; };
template <class T> struct Form<StructuredBuffer<T> > { static const int value = 50 + Form<T>::value; };

// Constants are compared after they have been converted, and defaults belong to the pattern.
template <class T, uint N = 7> struct Count { static const int value = 0; };
template <class T> struct Count<T, -1> { static const int value = 1; };
template <class T> struct Count<Box<T> > { static const int value = 2; };

// An alias is transparent.
template <class T> using Twins = Pair<T, T>;
template <class T> struct Depth<Twins<T> > { static const int value = 5; };

template <class T> int pick(T) { return 0; }
template <class T> int pick(Box<Box<T> >) { return 2; }
template <class T> int pick(Box<T>) { return 1; }
template <class T, int N> int pick(vector<T, N>) { return 10 + N; }
template <class T> int pick(vector<T, 2>) { return 20; }
template <class T, int N> int pick(T list[N]) { return 30 + N; }
int pick(Box<bool>) { return 3; }
// This is for the template that is the most specialized.
template <> int pick(Box<uint>) { return 4; }

template <class A, class B> int both(A, B) { return 0; }
template <class A> int both(A, A) { return 1; }
template <class A> int both(A, Box<A>, int unused = 0) { return 2; }

struct Crate : Box<int> { int more; };
template <class T> T unbox(Box<T> box) { return box.item; }
template <class T, int N> int width(vector<T, N>) { return N; }
template <class T> T larger(T a, T b) { return a > b ? a : b; }

[numthreads(1, 1, 1)]
void main() {
  put(int3(Depth<int>::value, Depth<Box<int> >::value, Depth<Box<Box<int> > >::value));  // EXPECT: 0 1 2
  put(int2(Depth<Box<Box<Box<Box<int>>>>>::value, Depth<Box<Box<bool> > >::value));      // EXPECT: 3 4
  put(int2(Depth<Pair<int, int> >::value, Depth<Pair<int, uint> >::value));              // EXPECT: 5 0
  put(int4(kPair<int, bool>, kPair<bool, int>, kPair<bool, bool>, kPair<int, int>));     // EXPECT: 0 1 2 3
  put(int2(kPair<Box<int>, Box<bool> >, kPair<Box<int>, Box<int> >));                    // EXPECT: 4 5
  put(int3(Form<float>::value, Form<int2>::value, Form<bool3>::value));                  // EXPECT: 0 12 20
  put(int3(Form<float2x3>::value, Form<int3x3>::value, Form<float1x4>::value));          // EXPECT: 123 203 114
  put(int3(Form<int[5]>::value, Form<int[2][3]>::value, Form<int[]>::value));            // EXPECT: 35 323 40
  put(int2(Form<const int4>::value, Form<StructuredBuffer<uint2> >::value));             // EXPECT: -14 62
  put(int3(Count<int, 0xFFFFFFFF>::value, Count<Box<int> >::value, Count<Box<int>, 8>::value));  // EXPECT: 1 2 0

  const float scalar = V(1.0);
  const int list[4] = {1, 2, 3, 4};
  put(int3(pick(scalar), pick((Box<int>)0), pick((Box<Box<int> >)0)));  // EXPECT: 0 1 2
  put(int2(pick((Box<bool>)0), pick((Box<uint>)0)));                    // EXPECT: 3 4
  put(int3(pick(scalar.xxx), pick(scalar.xx), pick(list)));             // EXPECT: 13 20 34
  put(int3(both(scalar, true), both(scalar, scalar), both(scalar, (Box<float>)0)));  // EXPECT: 0 1 2

  const Crate crate = {V(6), 7};
  put(int2(unbox(crate), pick(crate)));  // EXPECT: 6 0
  put(width(scalar));                    // EXPECT: 1
  put(larger(2, scalar));                // EXPECT: 2.0
  put(larger<float>(V(3), scalar));      // EXPECT: 3.0
}
