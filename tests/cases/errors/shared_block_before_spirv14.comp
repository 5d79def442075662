#version 450
#extension GL_EXT_shared_memory_block : require
shared Cells { int cells[4]; };  // error: spirv-too-old "1.4"
void main() {}
