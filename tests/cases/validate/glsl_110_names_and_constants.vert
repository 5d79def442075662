#version 110
// RUN: -C
float scale(float x) { return 2.0 * x; }
float scale;
float exp(float a, float b) { return a * b; }
struct Pair { float values[2]; };
const float second = (1.0, 2.0);
void main() {
  const float one = abs(-1.0);  // error: unavailable "not a constant expression"
  Pair a, b;
  a = b;
  scale = scale(second);
  scale = exp(1.0);  // error: no-matching-overload
}
