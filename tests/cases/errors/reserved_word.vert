#version 450
void main() {
  int goto = 1;  // error: reserved-word
}
