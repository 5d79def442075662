// A loop with one way out becomes straight code.
// FIRST: promote
// PASS: simplify dead-code
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer Data { int count; float sum; } data;
void main() {
  [[unroll]] for (int i = 1; i < 3; ++i) data.count *= i + 1;
}
/* before
function %main {
  loop1 (%1: int = 1) [Unroll] {
    %2 = SLessThan %1 3
    jump end1 (%1) unless %2
    %3 = IAdd %1 1
    %4 = AccessChain %data 0
    %5 = Load %4
    %6 = IMul %5 %3
    %7 = AccessChain %data 0
    Store %7 %6
    %8 = IAdd %1 1
    jump loop1 (%8)
  } end1 (%9: int)
  Return
}
*/
/* after
function %main {
  %1 = AccessChain %data 0
  %2 = Load %1
  %3 = IMul %2 2
  Store %1 %3
  %4 = IMul %2 6
  Store %1 %4
  Return
}
*/
