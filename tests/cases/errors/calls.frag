#version 450
void mixed(int a, float b) {}
void mixed(float a, int b) {}
void produce(out float x) { x = 1.0; }
void main() {
  mixed(1, 1.0);
  mixed(1, 1);  // error: ambiguous-call
  mixed(1.0, 1.0);  // error: no-matching-overload "(float, float)"
  mixed(1);  // error: no-matching-overload
  dot(vec2(1), vec3(1));  // error: no-matching-overload "vec2, vec3"
  int narrow = 0;
  produce(narrow);  // error: no-matching-overload
  produce(1.0);  // error: not-writable
}
