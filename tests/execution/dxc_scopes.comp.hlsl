// RUN: -V --hlsl-dialect dxc --hlsl-version 2018
#include "support/put.hlsl.h"

#define COUNT(...) (0 __VA_OPT__(+ 1))
#define JOIN(first, ...) first ## __VA_OPT__(0)
#define NOTHING

static int calls = 0;
int next() { return ++calls; }
int scaled(int x, int by = next()) { return x * by; }

int area(struct Plot plot);
struct Plot { int width, height; };
int area(Plot plot) { return plot.width * plot.height; }

namespace shapes { struct Square; }
struct shapes::Square { int side; };

interface Sized { int size(); };
class Crate : Sized { int size() { return 9; } };

struct Wind { int speed; };
static const Wind Wind = {7};

int choose(int key) {
  int result = 0;
  switch (key) {
    case 1: {
      result += 10;
      case 2:
        result += 1;
        break;
    }
    default:
      result = -1;
  }
  return result;
}

[numthreads(1, 1, 1)]
void main() {
  put(scaled(10)); put(scaled(10)); put(scaled(10, 7));  // EXPECT: 10 20 70
  Plot plot = {2, 3};
  shapes::Square square = {4};
  Crate crate;
  put(area(plot)); put(square.side); put(crate.size()); put(Wind.speed);  // EXPECT: 6 4 9 7

  int depth = 1;
  {
    int depth = (depth = 5) + 1;
    put(depth);  // EXPECT: 6
  }
  put(depth);  // EXPECT: 1

  for (int i = 0; i < 3; ++i) {}
  put(i);  // EXPECT: 3
  for (int i = 10; i < 12; ++i) {}
  put(i);  // EXPECT: 12

  put(choose(1)); put(choose(2)); put(choose(3));  // EXPECT: 11 1 -1
  put(COUNT()); put(COUNT(a)); put(COUNT(NOTHING)); put(JOIN(4)); put(JOIN(4, x));  // EXPECT: 0 1 0 4 40
  put(-__COUNTER__ + __COUNTER__);  // EXPECT: 1
}
