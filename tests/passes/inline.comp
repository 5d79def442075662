// The first call gets a copy of the body, and the last gets the body itself.
// FIRST: promote
// PASS: inline
#version 450
layout(binding = 0) buffer Data { int count; float sum; } data;
float square(const float x) { return x * x; }
void main() { data.sum = square(data.sum) + square(2.0); }
/* before
function %main {
  %1 = AccessChain %data 1
  %2 = Load %1
  %3 = FunctionCall %square %2
  %4 = FunctionCall %square 2.0
  %5 = FAdd %3 %4
  %6 = AccessChain %data 1
  Store %6 %5
  Return
}
function %square (%x: float) {
  %1 = FMul %x %x
  ReturnValue %1
}
*/
/* after
function %main {
  %1 = AccessChain %data 1
  %2 = Load %1
  %3 = FMul %2 %2
  %4 = FMul 2.0 2.0
  %5 = FAdd %3 %4
  %6 = AccessChain %data 1
  Store %6 %5
  Return
}
*/
