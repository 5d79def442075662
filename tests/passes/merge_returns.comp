// What follows an early return moves into the other arm.
// FIRST: promote
// PASS: merge-returns
#version 450
layout(binding = 0) buffer Data { int count; float sum; } data;
int sign_of(const int x) {
  if (x < 0) return -1;
  return 1;
}
void main() { data.count = sign_of(data.count); }
/* before
function %main {
  %1 = AccessChain %data 0
  %2 = Load %1
  %3 = FunctionCall %sign_of %2
  %4 = AccessChain %data 0
  Store %4 %3
  Return
}
function %sign_of (%x: int) {
  %1 = SLessThan %x 0
  if %1 {
    ReturnValue -1
  } else {
    jump end1
  } end1
  ReturnValue 1
}
*/
/* after
function %main {
  %1 = AccessChain %data 0
  %2 = Load %1
  %3 = FunctionCall %sign_of %2
  %4 = AccessChain %data 0
  Store %4 %3
  Return
}
function %sign_of (%x: int) {
  %1 = Variable int
  switch 0u case1.1 by default {
    %2 = SLessThan %x 0
    if %2 {
      Store %1 -1
      jump end2
    } else {
      Store %1 1
      jump end2
    } end2
    jump end1
  } end1
  %3 = Load %1
  ReturnValue %3
}
*/
