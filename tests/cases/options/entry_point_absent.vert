#version 450
// RUN: -V -e start --source-entrypoint begin
// error@0: no-entry-point "there is no 'void begin()'"
void main() {}
