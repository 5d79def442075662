#version 460
#extension GL_EXT_debug_printf : require
void main() {
  debugPrintfEXT("a\\q");
  debugPrintfEXT("a\q");  // error: bad-escape
}
