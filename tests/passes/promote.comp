// The variables that a loop changes become its parameters.
// PASS: promote
#version 450
layout(binding = 0) buffer Data { int count; float sum; } data;
void main() {
  float level = 1.0;
  for (int i = 0; i < 3; ++i) level *= 2.0;
  data.sum = level;
}
/* before
function %main {
  %level = Variable float
  %i = Variable int
  Store %level 1.0
  Store %i 0
  loop1 {
    %1 = Load %i
    %2 = SLessThan %1 3
    jump end1 unless %2
    %3 = Load %level
    %4 = FMul %3 2.0
    Store %level %4
    %5 = Load %i
    %6 = IAdd %5 1
    Store %i %6
    jump loop1
  } end1
  %7 = Load %level
  %8 = AccessChain %data 1
  Store %8 %7
  Return
}
*/
/* after
function %main {
  loop1 (%1: float = 1.0, %2: int = 0) {
    %3 = SLessThan %2 3
    jump end1 (%1, %2) unless %3
    %4 = FMul %1 2.0
    %5 = IAdd %2 1
    jump loop1 (%4, %5)
  } end1 (%6: float, %7: int)
  %8 = AccessChain %data 1
  Store %8 %6
  Return
}
*/
