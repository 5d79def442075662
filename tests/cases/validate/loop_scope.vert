#version 110
// RUN: -C
void main() {
  for (int i = 0; i < 2; i++) { float i; }
  for (int i = 0; i < 2; i++) float i;  // error: redefinition
}
