// RUN: -V --add-entry-point first --add-entry-point second
// RUN: -V --add-entry-point first --add-entry-point second -gVS
// RUN: -V --add-entry-point first --add-entry-point second --add-entry-point third --target-env vulkan1.3 -gVS
// The suffix gives the stage to those that have none.
// CHECK: OpEntryPoint GLCompute %first
// CHECK: OpEntryPoint GLCompute %second
[[vk::constant_id(0)]] const uint kWidth = 8;
[numthreads(kWidth, 1, 1)] void first() {}
[numthreads(kWidth, 1, 1)] void second() {}
[numthreads(kWidth, 2, 1)] void third() {}
