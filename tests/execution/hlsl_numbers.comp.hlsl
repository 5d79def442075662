// RUN: -V
// RUN: -V -DFOLD
// RUN: -V --hlsl-version 2021
#include "support/put.hlsl.h"

struct Bits {
  uint low : 2;
  int signedPart : 4;
};
static const float kTenth = 0.1;

[numthreads(1, 1, 1)]
void main() {
  // A float without a suffix has all its digits for a double, and no others keep theirs.
  double third = 1.0 / 3.0;
  put(third == 1.0l / 3.0l);              // EXPECT: true
  put(V(1.0l) * -0.1 == -0.1l);           // EXPECT: true
  put(double2(0.1, 0.2).y == 0.2l);       // EXPECT: true
  put(double(true ? 0.1 : 0.2) == 0.1l);  // EXPECT: true
  put(((double2)(0.1).xx).y == 0.1l);     // EXPECT: true
  put(double(kTenth) == 0.1l);            // EXPECT: false
  put(double(0.1f) == 0.1l);              // EXPECT: false
  put(double(float(0.1)) == 0.1l);        // EXPECT: false
  put(V(0.1f) == 0.1);                    // EXPECT: true
  put(int(V(0.53f) * 100.0));             // EXPECT: 52

  // No decimal number is unsigned.
  put(V(-3) > -2147483648);               // EXPECT: true
  put(min(V(7), -2147483648));            // EXPECT: -2147483648
  put(V(-3) < 3000000000);                // EXPECT: true
  put((int(V(1)) * 4294967295) >> 4);     // EXPECT: -1
  put(float(-3000000000));                // EXPECT: -3000000000.0
  put(1 - 2147483649);                    // EXPECT: -2147483648
  put(4294967295 >> V(28));               // EXPECT: 15
  put(float(max(-1, 3000000000)));        // EXPECT: 3000000000.0
  put(float(V(true) ? -1 : 3000000000));  // EXPECT: -1.0
  put(V(5u) < 4294967295);                // EXPECT: true
  put(-9223372036854775808 < 0);          // EXPECT: true
  put(V(-3) < 0x80000000);                // EXPECT: false
  put(asfloat(3212836864));               // EXPECT: -1.0

  Bits bits = (Bits)0;
  put(bits.low = V(6));                   // EXPECT: 2
  put(bits.low += 3);                     // EXPECT: 1
  put(bits.signedPart = V(9));            // EXPECT: -7
  put(bits.signedPart -= 2);              // EXPECT: 7
  put(bits.signedPart++);                 // EXPECT: 7
  put(--bits.signedPart);                 // EXPECT: 7
  put(bits.low);                          // EXPECT: 1

  float nan = asfloat(V(0x7FC00000));
  put(min(nan, V(3.0)));                        // EXPECT: 3.0
  put(max(asfloat(V(0x7FC00000)), V(-3.0)));    // EXPECT: -3.0
  put(max(asfloat(0x7FC00000), -3.0));          // EXPECT: -3.0
  put(clamp(asfloat(0x7FC00000), 2.0, 4.0));    // EXPECT: 2.0
  put(saturate(asfloat(V(0x7FC00000))));        // EXPECT: 0.0
  put(firstbithigh(0u) % 11u);      // EXPECT: 3
  put(firstbitlow(0u) / 0x10000u);  // EXPECT: 65535
}
