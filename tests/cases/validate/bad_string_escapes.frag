#version 450
#extension GL_EXT_debug_printf : require
void main() {
  debugPrintfEXT("\q");  // error: bad-escape
  debugPrintfEXT("\x!");  // error: bad-escape
  debugPrintfEXT("\x100");  // error: bad-escape
}
