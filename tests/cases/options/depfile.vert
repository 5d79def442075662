#version 450
#extension GL_GOOGLE_include_directive : require
// RUN: -V -o "cost $5 #1.spv" --depfile rule.d
// CHECK: cost\ $$5\ \#1.spv: depfile.vert support/origin.h
#include "support/origin.h"
void main() { gl_Position = kOrigin; }
