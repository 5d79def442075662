#version 450
// RUN: -l
float noElse(float x) {
  if (x > 0.0) return 1.0;
}  // warning: missing-return "'float'"
int noDefault(int i) {
  switch (i) { case 0: return 1; case 1: return 2; }
}  // warning: missing-return
int breaksOut(int i) {
  while (true) { if (i > 3) break; if (++i == 2) return i; }
}  // warning: missing-return
int mayNotLoop(int i) {
  for (; i < 3; ++i) return i;
}  // warning: missing-return
int continuesToTest(int i) {
  do { if (i > 0) continue; return 1; } while (i < 0);
}  // warning: missing-return

int everyBranch(int i) { if (i > 0) return 1; else if (i < 0) return 2; else discard; }
int everyCase(int i) { switch (i) { case 0: i = 2; case 1: return 1; default: return 2; } }
int endless(int i) { for (;;) { switch (i) { case 0: break; default: return 1; } ++i; } }
int runsOnce(int i) { do { return i; } while (i < 0); }
int constantCondition() { if (true) return 1; }
void main() {}
