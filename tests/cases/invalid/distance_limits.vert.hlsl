// RUN: -V -e main
struct Output {
  float4 a : SV_ClipDistance0;
  float4 b : SV_ClipDistance1;
  float c : SV_CullDistance0;
};
Output main() { return (Output)0; }  // error: over-limit "MaxCombinedClipAndCullDistances"
