// RUN: -V -e main
// Whether an atomic can work on a parameter shows at the call.
groupshared uint total;
void count(inout uint counter) { InterlockedAdd(counter, 1); }  // error: atomic-memory "called on none"
void neverCalled(inout uint counter) { InterlockedAdd(counter, 1); }
[numthreads(1, 1, 1)] void main() {
  uint own = 0;
  count(total);
  count(own);
}
