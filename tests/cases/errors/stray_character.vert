#version 450
void main() {
  int a = 1; @  // error: stray-character
}
