#version 450
void main(int argc) {}  // error: entry-point-signature
