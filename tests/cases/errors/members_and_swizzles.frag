#version 450
struct Light { vec3 position; float radius; };
void main() {
  Light light = Light(vec3(0), 1.0);
  vec3 v = light.position;
  float array[2] = float[](1, 2);
  light.radios;  // error: no-such-member "radius"
  array.x;  // error: no-such-member
  mat2(1).x;  // error: no-such-member
  v.w;  // error: bad-swizzle "vec3"
  v.xg;  // error: bad-swizzle "mix"
  v.xxxxx;  // error: bad-swizzle "four"
  v.k;  // error: bad-swizzle
  light.radius.y;  // error: bad-swizzle
  array.size();  // error: no-such-method
  array.length(1);  // error: no-such-method
  light.length();  // error: no-such-method
}
