// A global that only the entry point uses becomes its local.
// PASS: localize
#version 450
layout(binding = 0) buffer Data { int count; float sum; } data;
float total;
void main() {
  total = 1.0;
  data.sum = total;
}
/* before
function %main {
  Store %total 1.0
  %1 = Load %total
  %2 = AccessChain %data 1
  Store %2 %1
  Return
}
*/
/* after
function %main {
  %total = Variable float
  Store %total 1.0
  %1 = Load %total
  %2 = AccessChain %data 1
  Store %2 %1
  Return
}
*/
