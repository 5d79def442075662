// RUN: -V -e main
Texture2D map;
float4 main() : SV_Target { return map.Load(0, int2(-8, 8)); }  // error: argument-out-of-range "-8 to 7"
