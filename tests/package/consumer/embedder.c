// Writes the module that was built into it.
#include <stdint.h>
#include <stdio.h>

#include "tint.frag.h"
#include "tint/structs.h"

_Static_assert(sizeof(GpuTone) == 16 && GPU_TONE_BINDING == 3, "The structs are those of the shader.");

int main(void) { return fwrite(tint_frag, sizeof tint_frag, 1, stdout) == 1 ? 0 : 1; }
