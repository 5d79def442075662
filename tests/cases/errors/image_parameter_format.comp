#version 450
void clear(layout(r32f) uimage2D image) {}  // error: image-format "does not fit"
void main() {}
