#version 450
#extension GL_GOOGLE_include_directive : require
#include "support/faulty.h"
void main() { fine = 2; }  // error: not-writable
