// RUN: -V --all-entry-points
// Only what one entry point uses together can collide.
Texture2D map : register(t0);
cbuffer Settings : register(b0) { float4 tint; };
Buffer<float4> table : register(t1);
RWBuffer<float4> results : register(u1);  // error: shared-binding "'table' and 'results'"

[shader("vertex")] float4 vs() : SV_Position { return tint; }
[shader("pixel")] float4 ps() : SV_Target { return map.Load(0); }
[shader("compute")] void copy() { results[0] = table[0]; }
[shader("compute")] void copyAgain() { results[1] = table[1]; }
