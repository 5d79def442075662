#version 450
// RUN: -V -Isupport/system
#extension GL_GOOGLE_include_directive : require
#include "support/outer.h"
#include "support/once.h"
#include "support/../support/once.h"
#include <library.h>
layout(location = 0) out int sum;
void main() { sum = outer + once + library; }
// CHECK: OpStore %sum %int_123
