#version 450
// RUN: -E -DSIZE=4 -DGONE -UGONE "-DTWICE(x)=x * 2" "-P#define LATE 7"
// RUN: -E --define-macro SIZE=4 --D "TWICE(x)=x * 2" --preamble-text "#define LATE 7"
a = TWICE(SIZE) + LATE + GONE;
// CHECK: a = 4 * 2 + 7 + GONE;
