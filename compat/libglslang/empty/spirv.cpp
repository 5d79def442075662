// Builds still link libSPIRV, though glslang has moved all that it held into libglslang. On Windows, a library can be
// linked only if it exports something.
#include "glslang/Include/visibility.h"

extern "C" GLSLANG_EXPORT void spry_libspirv_is_empty() {}
