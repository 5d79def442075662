#version 450
layout(location = 0) flat in int selector;
void main() {
  int x = 0;
  switch (1.0) { default: break; }  // error: switch-type
  switch (ivec2(1)) { default: break; }  // error: switch-type
  switch (selector) {
    x = 1;  // error: statement-before-label
    case 1: break;
    case 3 - 2: break;  // error: duplicate-label
    case selector: break;  // error: case-not-constant
    case 2.0: break;  // error: case-not-constant
    default: break;
    default: break;  // error: duplicate-label
    case 4:
      if (x > 0) {
        case 5: x = 2;  // error: misplaced-label
      }
  }
}
