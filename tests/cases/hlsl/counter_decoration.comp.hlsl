// RUN: -V --amb -fhlsl_functionality1 --target-env vulkan1.3
AppendStructuredBuffer<float> entries;
[numthreads(1, 1, 1)] void main() { entries.Append(1); }
// CHECK: OpDecorateId %entries_0 CounterBuffer %entries_count_0
