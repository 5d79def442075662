// A `break` leaves a loop that runs once, and a `continue` a switch with one case.
// FIRST: promote
// PASS: simplify dead-code
#version 450
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer Data { int count; float sum; } data;
void main() {
  int i = 0;
  [[unroll]] for (; i < 2; ++i) {
    if (data.count == i) break;
    if (data.sum < 0.0) continue;
    data.sum = float(i);
  }
  data.count = i;
}
/* before
function %main {
  loop1 (%1: int = 0) [Unroll] {
    %2 = SLessThan %1 2
    jump end1 (%1) unless %2
    %3 = AccessChain %data 0
    %4 = Load %3
    %5 = IEqual %4 %1
    if %5 {
      jump end1 (%1)
    } else {
      jump end2
    } end2
    %6 = AccessChain %data 1
    %7 = Load %6
    %8 = FOrdLessThan %7 0.0
    if %8 {
      jump continue1 (%1)
    } else {
      jump end3
    } end3
    %9 = ConvertSToF %1
    %10 = AccessChain %data 1
    Store %10 %9
    jump continue1 (%1)
  } continue1 (%11: int) {
    %12 = IAdd %11 1
    jump loop1 (%12)
  } end1 (%13: int)
  %14 = AccessChain %data 0
  Store %14 %13
  Return
}
*/
/* after
function %main {
  loop1 {
    %1 = AccessChain %data 0
    %2 = Load %1
    %3 = IEqual %2 0
    jump end1 (0) if %3
    %4 = AccessChain %data 1
    %5 = Load %4
    %6 = FOrdLessThan %5 0.0
    switch 0u case2.1 by default {
      jump end2 if %6
      Store %4 0.0
      jump end2
    } end2
    %7 = Load %1
    %8 = IEqual %7 1
    jump end1 (1) if %8
    %9 = Load %4
    %10 = FOrdLessThan %9 0.0
    switch 0u case3.1 by default {
      jump end3 if %10
      Store %4 1.0
      jump end3
    } end3
    jump end1 (2)
  } end1 (%11: int)
  %12 = AccessChain %data 0
  Store %12 %11
  Return
}
*/
