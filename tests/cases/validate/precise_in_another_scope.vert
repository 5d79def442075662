#version 400
// RUN: -C
float total;
void main() {
  float part;
  precise part;
  precise total;  // error: redeclaration "scope"
}
