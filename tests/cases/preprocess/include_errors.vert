#version 450
#extension GL_GOOGLE_include_directive : require
#include bare.h  // error: include-syntax
#include "absent.h"  // error: include-not-found "absent.h"
void main() {}
