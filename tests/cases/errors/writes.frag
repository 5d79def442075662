#version 450
layout(location = 0) in vec4 given;
layout(binding = 0) uniform Settings { float exposure; };
layout(binding = 1) readonly buffer Source { int source; };
const int constant = 1;
int get() { return 1; }
void parameter(const int x) { x = 1; }  // error: not-writable
void main() {
  vec4 v = given;
  given.x = 1.0;  // error: not-writable
  exposure *= 2.0;  // error: not-writable
  source = 1;  // error: not-writable
  constant++;  // error: not-writable
  gl_FragCoord = v;  // error: not-writable
  v.xx = vec2(1);  // error: not-writable
  (v + v).x = 1.0;  // error: not-writable
  get() = 1;  // error: not-writable
  v.x++ = 1.0;  // error: not-writable
}
