#version 450
void main() {}
#endif  // error: unmatched-conditional
#else  // error: unmatched-conditional
#if 1 +  // error: preprocessor-expression
#endif
#if (1  // error: preprocessor-expression
#endif
#ifdef  // error: expected-macro-name
#endif
#if 1
#else
#elif 1  // error: branch-after-else
#endif
