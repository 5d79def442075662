#version 450
#extension GL_GOOGLE_include_directive : require
#include "support/itself.h"
void main() {}
