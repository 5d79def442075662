#version 300 es
// RUN: -C --relaxed-errors
#if UNSET  // warning: undefined-macro
#endif UNSET  // warning: extra-tokens
#define HAS_FOG defined(FOG)
#if HAS_FOG  // warning: defined-from-macro
#endif
uniform float gain;  // warning: no-precision
float doubled = 2.0 * gain;  // warning: unavailable "not constant"
void main() {
  switch (int(doubled)) {  // warning: empty-last-label
    case 1:
  }
}
