struct Point { float3 position : POSITION; float edges[3] : SV_TessFactor; };

[domain("tri")]
float4 main(OutputPatch<Point, 3> points) : SV_Position { return float4(points[1].position, points[1].edges[2]); }
// CHECK: BuiltIn TessLevelOuter
