#version 450
#defne A 1  // error: unknown-directive "define"
#error the platform is not supported  // error: error-directive "the platform is not supported"
#pragma unknown pragmas are ignored
#version 450  // error: version-not-first
void main() {}
