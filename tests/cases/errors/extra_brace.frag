#version 450
void first() {
  int x = 1;
}
}  // error: unpaired-brace "this closes no '{'"
void main() {}
