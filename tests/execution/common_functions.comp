#version 450
// RUN: -V
// RUN: -V -DFOLD
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

void main() {
  BOTH(abs(V(ivec2(-3, 3))))  // EXPECT: 3 3
  BOTH(sign(V(vec3(-0.5, 0, 9))))  // EXPECT: -1.0 0.0 1.0
  BOTH(floor(V(vec2(-1.5, 1.5))))  // EXPECT: -2.0 1.0
  BOTH(ceil(V(vec2(-1.5, 1.5))))  // EXPECT: -1.0 2.0
  BOTH(trunc(V(vec2(-1.5, 1.5))))  // EXPECT: -1.0 1.0
  BOTH(round(V(vec2(-1.6, 1.4))))  // EXPECT: -2.0 1.0
  BOTH(roundEven(V(vec3(2.5, 3.5, -2.5))))  // EXPECT: 2.0 4.0 -2.0
  BOTH(fract(V(-1.25)))  // EXPECT: 0.75
  BOTH(mod(V(vec2(5.5, -1)), V(4.0)))  // EXPECT: 1.5 3.0
  BOTH(mod(V(1.0), V(-4.0)))  // EXPECT: -3.0
  BOTH(min(V(ivec2(-1, 5)), V(2)))  // EXPECT: -1 2
  BOTH(min(V(0xFFFFFFFFu), V(2u)))  // EXPECT: 2
  BOTH(max(V(1), V(0.5)))  // EXPECT: 1.0
  BOTH(clamp(V(vec3(-1, 0.5, 2)), V(0.0), V(1.0)))  // EXPECT: 0.0 0.5 1.0
  BOTH(mix(V(vec2(0, 10)), V(vec2(4, 20)), V(0.25)))  // EXPECT: 1.0 12.5
  BOTH(mix(V(ivec2(1, 2)), V(ivec2(3, 4)), V(bvec2(true, false))))  // EXPECT: 3 2
  BOTH(step(V(1.0), V(vec3(0.5, 1, 2))))  // EXPECT: 0.0 1.0 1.0
  BOTH(smoothstep(V(0.0), V(4.0), V(vec3(-1, 1, 5))))  // EXPECT: 0.0 0.15625 1.0
  BOTH(fma(V(2.0), V(3.0), V(4.0)))  // EXPECT: 10.0
  BOTH(ldexp(V(vec2(3)), V(ivec2(2, -1))))  // EXPECT: 12.0 1.5

  BOTH(radians(V(180.0)))  // EXPECT: ~3.14159
  BOTH(degrees(V(1.0)))  // EXPECT: ~57.2958
  BOTH(vec3(sin(V(1.0)), cos(V(1.0)), tan(V(1.0))))  // EXPECT: ~0.84147 ~0.54030 ~1.55741
  BOTH(vec3(asin(V(0.5)), acos(V(0.5)), atan(V(1.0))))  // EXPECT: ~0.52360 ~1.04720 ~0.78540
  BOTH(atan(V(1.0), V(-1.0)))  // EXPECT: ~2.35619
  BOTH(vec3(sinh(V(1.0)), cosh(V(1.0)), tanh(V(1.0))))  // EXPECT: ~1.17520 ~1.54308 ~0.76159
  BOTH(vec3(asinh(V(1.0)), acosh(V(2.0)), atanh(V(0.5))))  // EXPECT: ~0.88137 ~1.31696 ~0.54931
  BOTH(vec3(pow(V(2.0), V(5.0)), exp(V(1.0)), exp2(V(3.0))))  // EXPECT: ~32.0 ~2.71828 ~8.0
  BOTH(vec4(log(V(10.0)), log2(V(8.0)), sqrt(V(9.0)), inversesqrt(V(4.0))))  // EXPECT: ~2.30259 ~3.0 ~3.0 ~0.5

  BOTH(dot(V(vec3(1, 2, 3)), V(vec3(4, 5, 6))))  // EXPECT: 32.0
  BOTH(dot(V(2.0), V(3.0)))  // EXPECT: 6.0
  BOTH(cross(V(vec3(1, 2, 3)), V(vec3(4, 5, 6))))  // EXPECT: -3.0 6.0 -3.0
  BOTH(length(V(vec2(3, 4))))  // EXPECT: ~5.0
  BOTH(distance(V(vec2(1, 1)), V(vec2(6, 13))))  // EXPECT: ~13.0
  BOTH(normalize(V(vec2(3, -4))))  // EXPECT: ~0.6 ~-0.8
  BOTH(faceforward(V(vec2(1, 2)), V(vec2(1, 0)), V(vec2(1, 0))))  // EXPECT: -1.0 -2.0
  BOTH(reflect(V(vec2(1, -1)), V(vec2(0, 1))))  // EXPECT: 1.0 1.0
  BOTH(refract(V(vec2(0.8, -0.6)), V(vec2(0, 1)), V(0.75)))  // EXPECT: ~0.6 ~-0.8
  BOTH(refract(V(vec2(0.8, -0.6)), V(vec2(0, 1)), V(2.0)))  // EXPECT: 0.0 0.0

  BOTH(lessThan(V(ivec2(-1, 1)), V(ivec2(1))))  // EXPECT: true false
  BOTH(greaterThanEqual(V(uvec2(0xFFFFFFFFu, 0)), V(uvec2(1))))  // EXPECT: true false
  BOTH(notEqual(V(bvec2(true, false)), V(bvec2(true))))  // EXPECT: false true
  BOTH(bvec2(any(V(bvec2(true, false))), all(V(bvec2(true, false)))))  // EXPECT: true false
  BOTH(not(V(bvec2(true, false))))  // EXPECT: false true
}
