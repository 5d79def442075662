// RUN: -E
#version 450
#define QUOTE(text) #text
#define EXPANDED(text) QUOTE(text)
EXPANDED(late
#define late 7
)
// CHECK: "7"
