#version 450
// RUN: -V --vn shader -o shader.h
// CHECK: #pragma once
// CHECK: const uint32_t shader[] = {
// CHECK: 0x07230203,0x00010000,
// CHECK: 0x00010038
// CHECK: };
void main() {}
