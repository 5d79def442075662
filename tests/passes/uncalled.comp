// A function goes once its last call has.
// FIRST: promote simplify dead-code
// PASS: uncalled
#version 450
layout(binding = 0) buffer Data { int count; float sum; } data;
void reset() { data.sum = 0.0; }
void main() {
  bool isWanted = false;
  if (isWanted) reset();
}
/* before
function %main {
  Return
}
function %reset {
  %1 = AccessChain %data 1
  Store %1 0.0
  Return
}
*/
/* after
function %main {
  Return
}
*/
