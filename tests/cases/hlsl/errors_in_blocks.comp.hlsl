struct Empty {};
RWStructuredBuffer<Empty> nothing;
cbuffer Huge {
  float4 list[0x7FFFFFFF];  // error: block-too-large
  float after;
};

[numthreads(1, 1, 1)] void main() {}
