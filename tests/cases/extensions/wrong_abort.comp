#version 460
#extension GL_EXT_abort : require
layout(binding = 0) uniform sampler2D image;
void main() {
  abortEXT(1);  // error: no-matching-overload
  abortEXT("%s", "text");  // error: no-matching-overload
  abortEXT("%d", image);  // error: no-matching-overload
  for (;; abortEXT()) {}  // error: misplaced-call
}
