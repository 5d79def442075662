// RUN: -V --add-entry-point a:vert --add-entry-point b:frag -fhlsl_functionality1 --target-env vulkan1.2
// CHECK: OpDecorateId %list_0 CounterBuffer %list_count_0
// CHECK: OpDecorateId %list_1 CounterBuffer %list_count_1
AppendStructuredBuffer<uint> list : register(vs, u0, space1) : register(ps, u0, space2);
void a() { list.Append(1); }
void b() { list.Append(2); }
