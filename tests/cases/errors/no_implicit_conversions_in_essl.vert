#version 310 es
void take(float x) {}
void main() {
  float f = 1;  // error: initializer-type
  f = 2;  // error: assignment-type
  1.0 + 1;  // error: operand-types
  1u == 1;  // error: operand-types
  take(1);  // error: no-matching-overload
}
