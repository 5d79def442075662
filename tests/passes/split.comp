// Each member becomes a variable.
// PASS: split
#version 450
layout(binding = 0) buffer Data { int count; float sum; } data;
struct Pair { float a; int b; };
void main() {
  Pair pair;
  pair.a = 2.0;
  pair.b = 3;
  data.sum = pair.a;
}
/* before
function %main {
  %pair = Variable %Pair
  %1 = AccessChain %pair 0
  Store %1 2.0
  %2 = AccessChain %pair 1
  Store %2 3
  %3 = AccessChain %pair 0
  %4 = Load %3
  %5 = AccessChain %data 1
  Store %5 %4
  Return
}
*/
/* after
function %main {
  %1 = Variable float
  %2 = Variable int
  Store %1 2.0
  Store %2 3
  %3 = Load %1
  %4 = AccessChain %data 1
  Store %4 %3
  Return
}
*/
