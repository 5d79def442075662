#version 310 es
#define HAS_THING defined(THING)
#if THING  // error: undefined-macro
#endif
#if defined(THING) && THING
#endif
#if HAS_THING  // error: defined-from-macro
#endif
#if 1
#endif THING  // error: extra-tokens
void main() {}
