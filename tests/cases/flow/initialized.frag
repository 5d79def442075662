#version 450
// Nothing here deserves a warning.
layout(location = 0) in float x;
layout(location = 0) out float y;
void fill(out float value) { value = 1.0; }
void update(inout vec2 value) { value.x = 1.0; }

void main() {
  float byCall, whole;
  vec2 byInout, byParts;
  fill(byCall);
  update(byInout);
  byParts.x = modf(x, whole);
  y = byCall + byInout.x + byParts.x + whole;

  float maybe, inCondition, deadCode;
  if (x > 0.0) maybe = 1.0;
  if (x > 1.0) y = maybe;
  if (x > 2.0) y = 0.0;
  else if ((inCondition = x) > 1.0) y = 1.0;
  else y = inCondition;
  if (false) y = deadCode;

  float previous, lazy, first, inCase, step;
  for (int i = 0; i < 4; y += step, ++i) {
    if (i > 0) y += previous;
    y += i > 0 && lazy > 0.0 ? lazy : 0.0;
    if (i == 0) first = x;
    else y += first;
    switch (i) {
      case 1: y += inCase; break;
      case 0: inCase = x;
    }
    previous = lazy = step = x;
  }

  float sized[3];
  y += float(sized.length());
}
// CHECK: OpEntryPoint
