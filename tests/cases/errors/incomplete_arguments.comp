#version 450
#extension GL_EXT_debug_printf : require
#extension GL_EXT_buffer_reference : require
layout(binding = 0) buffer Data { float values[]; } data;
layout(buffer_reference) buffer Broken { float; };  // error: syntax
void nothing() {}
void main() {
  debugPrintfEXT("%f", data.values);  // error: incomplete-value "without a size"
  debugPrintfEXT("%f", data);  // error: incomplete-value "block"
  debugPrintfEXT("%f", nothing());  // error: incomplete-value "void"
  Broken broken;
  broken + 1;  // error: unavailable
}
