#version 450
layout(binding = 0) buffer Data {
  float late[];
};
float implicit[];
struct Holder { int values[]; };  // error: unsized-array
void take(int values[]) {}  // error: unsized-array
void main() {
  implicit[3] = late[gl_LocalInvocationIndex];
  implicit[gl_LocalInvocationIndex] = 1.0;  // error: unsized-array
  implicit.length();  // error: unsized-array
  late = late;  // error: incomplete-value
}
