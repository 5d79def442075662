#version 450
layout(binding = 0) buffer Data {
  layout(offset = 32) int count;
  layout(offset = 16) int values[];  // error: layout-offset "'count'"
};
void main() {}
