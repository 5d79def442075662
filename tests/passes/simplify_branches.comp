// A branch on a constant goes, and one that only picks a value becomes a selection.
// FIRST: promote
// PASS: simplify
#version 450
layout(binding = 0) buffer Data { int count; float sum; } data;
void main() {
  bool isExact = false;
  float level = 1.0;
  if (isExact) level = 2.0;
  if (data.count > 0) level = 3.0;
  data.sum = level;
}
/* before
function %main {
  if false {
    jump end1 (2.0)
  } else {
    jump end1 (1.0)
  } end1 (%1: float)
  %2 = AccessChain %data 0
  %3 = Load %2
  %4 = SGreaterThan %3 0
  if %4 {
    jump end2 (3.0)
  } else {
    jump end2 (%1)
  } end2 (%5: float)
  %6 = AccessChain %data 1
  Store %6 %5
  Return
}
*/
/* after
function %main {
  %1 = AccessChain %data 0
  %2 = Load %1
  %3 = SGreaterThan %2 0
  %4 = Select %3 3.0 1.0
  %5 = AccessChain %data 1
  Store %5 %4
  Return
}
*/
