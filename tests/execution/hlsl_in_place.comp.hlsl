// RUN: -V -e main
// RUN: -V -e main -Od
// RUN: -V -e main --hlsl-version 2021 --target-env vulkan1.3 -gV
// Four threads work on the same objects. With a copy, each would undo what the others write.
[[vk::binding(1)]] RWStructuredBuffer<uint> results;

struct Tally {
  uint sum;
  uint seen[4];
  void note(uint lane) {
    seen[lane] = lane + 1;
    InterlockedAdd(sum, lane + 1);
  }
  uint sumOnceAllHaveNoted() {
    GroupMemoryBarrierWithGroupSync();
    return sum;
  }
};
struct Ledger : Tally {
  Tally pages[2];
  void noteTwice(uint page, uint lane) {
    note(lane);
    pages[page].note(lane);
  }
};
groupshared Ledger ledgers[2];
groupshared uint4 corners;

[noinline] void mark(inout uint seen[4], uint lane) { seen[lane] += 10; }
void relay(inout Tally tally, uint lane) { mark(tally.seen, lane); }
void fill(out uint4 v, uint lane) { v[lane] = 20 + lane; }
void count(inout uint counter) { InterlockedAdd(counter, 2); }
void swapEnds(inout uint2 ends) { ends = ends.yx; }

// A static object is no copy either: what a method calls sees its writes.
struct Dial {
  uint level;
  uint turn();
  uint read(uint unused) { return level; }
};
static Dial dial;
uint peek() { return dial.level; }
uint Dial::turn() {
  level = 7;
  return peek();
}

// A static or a local that is `inout` is copied.
static uint plain;
uint writeThenLook(inout uint copy) {
  copy = 5;
  return plain;
}

[numthreads(4, 1, 1)] void main(uint lane : SV_GroupIndex) {
  if (lane == 0) {
    ledgers[1] = (Ledger)0;
    results[0] = 0;
  }
  AllMemoryBarrierWithGroupSync();
  uint which = 1;
  ledgers[which++].noteTwice(1, lane);
  relay(ledgers[1].pages[1], lane);
  fill(corners, lane);
  count(results[0]);
  const uint total = ledgers[1].sumOnceAllHaveNoted();
  if (lane != 0) return;
  // EXPECT: 8
  results[1] = total;  // EXPECT: 10
  results[2] = which;  // EXPECT: 2
  for (uint i = 0; i < 4; ++i) results[3 + i] = ledgers[1].seen[i];           // EXPECT: 1 2 3 4
  for (uint j = 0; j < 4; ++j) results[7 + j] = ledgers[1].pages[1].seen[j];  // EXPECT: 11 12 13 14
  swapEnds(corners.xw);
  for (uint k = 0; k < 4; ++k) results[11 + k] = corners[k];  // EXPECT: 23 21 22 20
  results[15] = dial.turn();           // EXPECT: 7
  results[16] = writeThenLook(plain);  // EXPECT: 0
  Dial own = {1};
  results[17] = own.read(own.level = 9);  // EXPECT: 9
}
