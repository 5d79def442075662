#version 450
float gl_mine;  // error: reserved-name
float two__underscores;  // warning: double-underscore
void gl_function() {}  // error: reserved-name
void main() {}
