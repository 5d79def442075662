#version 450
// RUN: -E
#define PASTE(a, b) a##b
PASTE(1)  // error: macro-argument-count "2 arguments, not 1"
PASTE(1, 2, 3)  // error: macro-argument-count
PASTE(+, /)  // error: invalid-paste
PASTE(1,  // error: unterminated-macro-call
