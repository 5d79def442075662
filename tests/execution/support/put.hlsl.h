// put(x) appends each component of x to the output, matrices row by row.
[[vk::binding(1)]] RWStructuredBuffer<uint> results;
static uint written;

void put(uint x) { results[written++] = x; }
void put(int x) { put(uint(x)); }
void put(bool x) { put(x ? 1u : 0u); }
void put(float x) { put(asuint(x)); }

template <typename T, int N>
void put(vector<T, N> v) {
  for (int i = 0; i < N; ++i) put(v[i]);
}

template <typename T, int R, int C>
void put(matrix<T, R, C> m) {
  for (int i = 0; i < R; ++i) put(m[i]);
}

// V(x) is x. With FOLD the compiler sees the value; without, it comes from the device, which has run this call.
#ifdef FOLD
#define V(x) (x)
#else
template <typename T>
T V(T x) {
  T copies[2] = {x, x};
  uint count, stride;
  results.GetDimensions(count, stride);
  return copies[count & 1];
}
#endif
