// Writes the module that was built into it.
#include <stdint.h>
#include <stdio.h>

#include "tint.frag.h"

int main(void) { return fwrite(tint_frag, sizeof tint_frag, 1, stdout) == 1 ? 0 : 1; }
