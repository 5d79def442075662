// A loop whose results nothing uses goes whole.
// FIRST: promote
// PASS: dead-code
#version 450
layout(binding = 0) buffer Data { int count; float sum; } data;
void main() {
  float unused = 0.0;
  for (int i = 0; i < data.count; ++i) unused += data.sum;
  data.sum = 1.0;
}
/* before
function %main {
  loop1 (%1: float = 0.0, %2: int = 0) {
    %3 = AccessChain %data 0
    %4 = Load %3
    %5 = SLessThan %2 %4
    jump end1 (%1, %2) unless %5
    %6 = AccessChain %data 1
    %7 = Load %6
    %8 = FAdd %1 %7
    %9 = IAdd %2 1
    jump loop1 (%8, %9)
  } end1 (%10: float, %11: int)
  %12 = AccessChain %data 1
  Store %12 1.0
  Return
}
*/
/* after
function %main {
  %1 = AccessChain %data 1
  Store %1 1.0
  Return
}
*/
