#version 450
struct Point { float x; };
float helper() { return 1.0; }
void main() {
  float amount = helper;  // error: not-a-variable
  amount(1);  // error: not-a-function
  amount = normalise(amount);  // error: undeclared-function "normalize"
  amount = later();  // error: undeclared-function
  Pointt p;  // error: unknown-type "Point"
  { int inner = 1; }
  inner = 2;  // error: undeclared-identifier
  gl_Positon = vec4(0);  // error: undeclared-identifier "gl_Position"
}
float later() { return 2.0; }
