// RUN: -G
#version 460
struct Layer { sampler2D map; float weight; };
void fade(Layer layer) { layer.weight /= 2; }  // error: not-writable "copy this member"
void main() {}
