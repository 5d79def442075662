// Constants fold, `x * 1` is `x`, and a load and a sum are each done once.
// FIRST: promote
// PASS: simplify
#version 450
layout(binding = 0) buffer Data { int count; float sum; } data;
void main() {
  int one = 1;
  data.count = (data.count * one + 2) * (data.count + (one + one));
}
/* before
function %main {
  %1 = AccessChain %data 0
  %2 = Load %1
  %3 = IMul %2 1
  %4 = IAdd %3 2
  %5 = AccessChain %data 0
  %6 = Load %5
  %7 = IAdd 1 1
  %8 = IAdd %6 %7
  %9 = IMul %4 %8
  %10 = AccessChain %data 0
  Store %10 %9
  Return
}
*/
/* after
function %main {
  %1 = AccessChain %data 0
  %2 = Load %1
  %3 = IAdd %2 2
  %4 = IMul %3 %3
  Store %1 %4
  Return
}
*/
