#version 330
// RUN: -C
#pragma optimize(off)
#pragma debug(maybe)  // error: pragma-syntax
#pragma unheard_of(1, 2)
struct Light {
#pragma debug(on)
  float power;
};
void main() {
#pragma optimize(on)  // error: misplaced-pragma "outside functions"
}
#pragma debug(off)
