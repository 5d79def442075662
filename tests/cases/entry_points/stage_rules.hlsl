// RUN: -V --all-entry-points
groupshared float tile;
void reject(float x) { if (x < 0) discard; }  // error: misplaced-call "the vertex stage"
float read() { return tile; }  // error: misplaced-call "the fragment stage"
void unreached() { IgnoreHit(); }

[shader("vertex")] void first(float x : X) { reject(x); }
[shader("vertex")] void second(float x : X) { reject(x); }
[shader("pixel")] void pixel() { reject(read()); }
[shader("compute")] void kernel() { read(); }
