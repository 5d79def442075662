// RUN: -V -e main --hlsl-dialect dxc
// Members that are defined outside their class template, and explicit instances.
#include "support/put.hlsl.h"

template <typename T> struct Box {
  T item;
  T get() const;
  bool operator<(Box<T> other);
  template <typename U> U as(U offset);
  static const T kStart;
};
template <typename T> T Box<T>::get() const { return item; }
template <typename T> bool Box<T>::operator<(Box<T> other) { return item < other.item; }
template <typename T> template <typename U> U Box<T>::as(U offset) { return U(item) + offset; }
template <typename T> const T Box<T>::kStart = (T)1 < 2 ? 3 : 4;

template <int N, typename T> T times(T x) { return N * x; }
template int times<(int)2, int>(int);
template decltype(1u) times<3, uint>(uint);
template struct Box<float>;

[numthreads(1, 1, 1)] void main() {
  Box<int> low = {5}, high = {6};
  put(low.get());  // EXPECT: 5
  put(low < high);  // EXPECT: true
  put(high.as(0.5f));  // EXPECT: 6.5
  put(Box<int>::kStart);  // EXPECT: 3
  put(times<2>(4));  // EXPECT: 8
}
