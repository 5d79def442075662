// RUN: -V --all-entry-points --validate-io
[shader("vertex")] float4 vs() : SV_Position { return 0; }
[shader("pixel")] float4 ps(float4 color : COLOR) : SV_Target { return color; }
// error@0: unfed-input
