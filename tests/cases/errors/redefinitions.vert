#version 450
float global;
int global;  // error: redefinition
struct Pair {
  int a;
  float a;  // error: redefinition
};
layout(binding = 0) uniform Block { int first; };
layout(binding = 1) uniform Block { int second; };  // error: redefinition
void twice() {}
void twice() {}  // error: redefinition "body"
void parameter(int x) {
  int x;  // error: redefinition
}
void main() {
  float global = 1.0;
  for (int i = 0; i < 2; ++i) {
    int i = 0;  // error: redefinition
  }
}
