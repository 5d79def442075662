// RUN: -V --add-entry-point wide --add-entry-point fixed
[[vk::constant_id(0)]] const uint kWidth = 8;
[numthreads(kWidth, 1, 1)] void wide() {}  // error: spirv-too-old "another size"
[numthreads(4, 1, 1)] void fixed() {}
