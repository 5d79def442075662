#version 460
#extension GL_EXT_buffer_reference : require
layout(constant_id = 0) const int kLength = 4;
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { Node next; int value; };
shared int cache[kLength];

Node skip(Node node) {
  cache[kLength - 1] = node.value;
  return node.next;
}
