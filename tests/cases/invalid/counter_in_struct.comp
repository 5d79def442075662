// RUN: -G
#version 450
struct Counters { atomic_uint hits; };  // error: opaque-storage "--allow-invalid"
layout(binding = 0) uniform Counters counters;
layout(binding = 0, offset = 16384) uniform atomic_uint beyond;  // error: over-limit "--allow-invalid"
void main() { atomicCounterIncrement(counters.hits); }
