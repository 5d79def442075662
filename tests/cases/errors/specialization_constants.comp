#version 450
layout(constant_id = 0) const int count = 2;
layout(constant_id = 1) const vec2 vector = vec2(1);  // error: specialization-constant
layout(constant_id = 0) const int sameId = 1;  // error: slot-overlap "count"
void main() {
  int[count](1, 2);  // error: specialized-size
  switch (1) {
    case count: break;  // error: case-not-constant
  }
}
