#version 450
#extension GL_EXT_debug_printf : require
void main() { debugPrintfEXT("\x000041\102\?\x43"); }
// CHECK: OpString "AB?C"
