#version 450
#include "support/once.h"  // error: unavailable "GL_GOOGLE_include_directive"
void main() {}
