#version 450
void main() {}
/* never closed  // error: unterminated-comment
