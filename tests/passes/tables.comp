// A lookup reads the constant, and no copy of it.
// FIRST: inline split promote simplify dead-code
// PASS: tables dead-code
#version 450
layout(binding = 0) buffer Data { int count; float sum; } data;
const float weights[3] = float[](0.5, 0.25, 0.125);
float at(float table[3], int i) { return table[i]; }
void main() { data.sum = at(weights, data.count); }
/* before
function %main {
  %param = Variable float[3]
  Store %param (0.5, 0.25, 0.125)
  %1 = AccessChain %data 0
  %2 = Load %1
  %3 = AccessChain %param %2
  %4 = Load %3
  %5 = AccessChain %data 1
  Store %5 %4
  Return
}
*/
/* after
function %main {
  %param = Variable float[3] (0.5, 0.25, 0.125) [NonWritable]
  %1 = AccessChain %data 0
  %2 = Load %1
  %3 = AccessChain %param %2
  %4 = Load %3
  %5 = AccessChain %data 1
  Store %5 %4
  Return
}
*/
