#version 450
int countDown(int n) {
  return n == 0 ? 0 : countDown(n - 1);  // error: recursion
}
void main() { countDown(3); }
