#version 450
float first(float x) {
  x = unknown;  // error: undeclared-identifier
  if (x > 1.0) {
    x = 1.0;  // error: unpaired-brace "expected '}' to close the '{' in line 4"
  return x;
}

float second(float x) { return x; }
void main() {}
