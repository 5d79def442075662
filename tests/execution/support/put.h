// put(x) appends each component of x to the output, matrices column by column.
layout(std430, binding = 1) buffer Output { uint words[]; } results;
uint written = 0u;

void put(uint x) { results.words[written++] = x; }
void put(int x) { put(uint(x)); }
void put(bool x) { put(x ? 1u : 0u); }
void put(float x) { put(floatBitsToUint(x)); }

#define PUT_VECTORS(T)                          \
  void put(T##2 v) { put(v.x); put(v.y); }      \
  void put(T##3 v) { put(v.xy); put(v.z); }     \
  void put(T##4 v) { put(v.xyz); put(v.w); }
PUT_VECTORS(uvec) PUT_VECTORS(ivec) PUT_VECTORS(bvec) PUT_VECTORS(vec)

#define PUT_MATRICES(rows)                                                  \
  void put(mat2x##rows m) { put(m[0]); put(m[1]); }                         \
  void put(mat3x##rows m) { put(m[0]); put(m[1]); put(m[2]); }              \
  void put(mat4x##rows m) { put(m[0]); put(m[1]); put(m[2]); put(m[3]); }
PUT_MATRICES(2) PUT_MATRICES(3) PUT_MATRICES(4)

// BOTH(e) puts e, whose operands are written as V(x). With FOLD the compiler must work e out, or it could not size an
// array; without, V hides each operand behind a call and the device works it out. Both must give the expected value.
#ifdef FOLD
#define V(x) (x)
#define BOTH(e) { bool isFolded[(e) == (e) ? 1 : 2]; put(e); }
#else
#define HIDE(T) T V(T x) { return x; }
#define HIDE_FAMILY(scalar, T) HIDE(scalar) HIDE(T##2) HIDE(T##3) HIDE(T##4)
HIDE_FAMILY(uint, uvec) HIDE_FAMILY(int, ivec) HIDE_FAMILY(bool, bvec) HIDE_FAMILY(float, vec) HIDE_FAMILY(double, dvec)
HIDE(mat2) HIDE(mat3) HIDE(mat4) HIDE(mat2x3) HIDE(mat3x2)
#define BOTH(e) put(e);
#endif
