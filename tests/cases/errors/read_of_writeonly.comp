#version 450
// RUN:
layout(binding = 0) writeonly buffer Sink { int sink; int rest[]; };
void main() {
  sink = rest.length();
  int copy = sink;  // error: read-of-writeonly
  sink += 1;  // error: read-of-writeonly
}
