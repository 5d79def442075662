// RUN: -V
// RUN: -V -e main --add-entry-point other:comp
[shader("pixel")] void main() {}  // error: stage-conflict "compiled for the vertex stage"
void other() {}
