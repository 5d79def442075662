#version 450
// RUN: -V
// RUN: -V -DFOLD
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

void main() {
  BOTH(V(ivec4(1, 2, 3, 4)).wzyx)  // EXPECT: 4 3 2 1
  BOTH(V(ivec2(1, 2)).ggrg)  // EXPECT: 2 2 1 2
  BOTH(V(ivec4(1, 2, 3, 4)).qps.zx.y)  // EXPECT: 4
  BOTH(V(ivec4(1, 2, 3, 4)).wyx[V(1)])  // EXPECT: 2
  BOTH(V(2.5).xxx)  // EXPECT: 2.5 2.5 2.5

  ivec4 v = ivec4(1, 2, 3, 4);
  v.zx = ivec2(30, 10);
  put(v);  // EXPECT: 10 2 30 4
  v.xy = v.yx;
  put(v);  // EXPECT: 2 10 30 4
  v.wzy.xz += ivec2(100, 200);
  put(v);  // EXPECT: 2 210 30 104
  put(v.wx++);  // EXPECT: 104 2
  put(v);  // EXPECT: 3 210 30 105
  v.wyx[V(2)] = 8;
  v[V(1)] -= 10;
  put(v);  // EXPECT: 8 200 30 105
  put(v.yzwx = v);  // EXPECT: 8 200 30 105
  put(v);  // EXPECT: 105 8 200 30

  mat2 m = mat2(0);
  m[V(1)].yx = vec2(1, 2);
  put(m);  // EXPECT: 0.0 0.0 2.0 1.0
  bvec3 flags = bvec3(false);
  flags.zx = bvec2(true, false);
  put(flags);  // EXPECT: false false true
}
