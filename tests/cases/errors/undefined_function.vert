#version 450
void neverCalled();
void promised();
void main() {
  promised();  // error: undefined-function "promised"
}
