#version 450
layout(local_size_x = 1) in  // error: syntax "expected ';' after 'in'"
layout(binding = 0) buffer Out { float f; }  // error: syntax "expected ';' after '}'"

void stop() {
  return  // error: syntax "expected ';' after 'return'"
}

void main() {
  float list[2];
  f = 2.0  // error: syntax "expected ';' after '2.0'"

  // A comment in between.
  f = (f + 1.0  // error: syntax "expected ')' after '1.0'"
  f = 3.0;
  f = list[0  // error: syntax "expected ']' after '0'"
  f = 4.0;
}
