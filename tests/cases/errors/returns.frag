#version 450
float widened() { return 1; }
int narrowed() { return 1.5; }  // error: return-type "'float'"
int nothing() { return; }  // error: return-value
void something() { return 1; }  // error: return-value
int never() {}  // error: no-return
void main() {}
