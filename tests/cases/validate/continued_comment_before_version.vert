// RUN: -C
// This comment goes on \
to the next line.
#version 430
int flags = 1 << 4 + undeclared;  // error: undeclared-identifier
