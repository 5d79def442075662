#version 450
// RUN: -V
// RUN: -V -DFOLD
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

// The arguments of a constructor, and the expected values, go column by column.
#define A V(mat2(1, 2, 3, 4))
#define B V(mat2(5, 6, 7, 8))
#define TALL V(mat2x3(1, 2, 3, 4, 5, 6))
#define WIDE V(mat3x2(1, 0, 0, 1, 2, 3))

void main() {
  BOTH(A * B)  // EXPECT: 23.0 34.0 31.0 46.0
  BOTH(A * V(vec2(1, 10)))  // EXPECT: 31.0 42.0
  BOTH(V(vec2(1, 10)) * A)  // EXPECT: 21.0 43.0
  BOTH(TALL * V(vec2(1, 10)))  // EXPECT: 41.0 52.0 63.0
  BOTH(V(vec3(1, 10, 100)) * TALL)  // EXPECT: 321.0 654.0
  BOTH(WIDE * TALL)  // EXPECT: 7.0 11.0 16.0 23.0
  BOTH(TALL * WIDE)  // EXPECT: 1.0 2.0 3.0 4.0 5.0 6.0 14.0 19.0 24.0
  BOTH(A + B)  // EXPECT: 6.0 8.0 10.0 12.0
  BOTH(V(10.0) - A)  // EXPECT: 9.0 8.0 7.0 6.0
  BOTH(A / V(2))  // EXPECT: 0.5 1.0 1.5 2.0
  BOTH(B / A)  // EXPECT: 5.0 3.0 ~2.33333 2.0
  BOTH(-A)  // EXPECT: -1.0 -2.0 -3.0 -4.0
  BOTH(matrixCompMult(A, B))  // EXPECT: 5.0 12.0 21.0 32.0
  BOTH(transpose(TALL))  // EXPECT: 1.0 4.0 2.0 5.0 3.0 6.0
  BOTH(outerProduct(V(vec3(1, 2, 3)), V(vec2(1, 10))))  // EXPECT: 1.0 2.0 3.0 10.0 20.0 30.0
  BOTH(determinant(A))  // EXPECT: -2.0
  BOTH(determinant(V(mat3(2, 0, 1, 1, 3, 0, 0, 1, 4))))  // EXPECT: 25.0
  BOTH(inverse(A))  // EXPECT: -2.0 1.0 1.5 -0.5
  BOTH(inverse(V(mat4(2, 0, 0, 0, 0, 4, 0, 0, 0, 0, 1, 0, 6, 8, 5, 1)))[3])  // EXPECT: -3.0 -2.0 -5.0 1.0
  BOTH(mat2x3(V(7)))  // EXPECT: 7.0 0.0 0.0 0.0 7.0 0.0
  BOTH(mat3(A))  // EXPECT: 1.0 2.0 0.0 3.0 4.0 0.0 0.0 0.0 1.0
  BOTH(mat3x2(TALL))  // EXPECT: 1.0 2.0 4.0 5.0 0.0 0.0
  BOTH(mat2(V(vec3(1, 2, 3)), V(true)))  // EXPECT: 1.0 2.0 3.0 1.0
  BOTH(mat2(dmat2(A) * V(0.5lf)))  // EXPECT: 0.5 1.0 1.5 2.0
  BOTH(TALL[V(1)][V(2)])  // EXPECT: 6.0
  BOTH(A == A && A != B)  // EXPECT: true

  mat2 m = A;
  m *= B;
  put(m);  // EXPECT: 23.0 34.0 31.0 46.0
  vec2 v = vec2(1, 10);
  v *= A;
  put(v);  // EXPECT: 21.0 43.0
  put(m++);  // EXPECT: 23.0 34.0 31.0 46.0
  put(m);  // EXPECT: 24.0 35.0 32.0 47.0
}
