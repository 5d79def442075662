#version 150
// RUN: -C
#extension GL_NV_gpu_shader5 : require
int widen(int64_t value) { return 1; }
bool widen(uint64_t value) { return true; }
void main() {
  int fromSigned = widen(int8_t(1));
  bool fromUnsigned = widen(1u);
  bool wrong = widen(1);  // error: initializer-type
}
