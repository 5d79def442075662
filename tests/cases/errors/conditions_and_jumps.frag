#version 450
void main() {
  if (1) {}  // error: condition-type "'int'"
  while (bvec2(true)) {}  // error: condition-type
  for (; 1.0;) {}  // error: condition-type
  do {} while (0);  // error: condition-type
  1 ? 2 : 3;  // error: condition-type
  switch (1) {
    default: continue;  // error: misplaced-jump
  }
  break;  // error: misplaced-jump
}
