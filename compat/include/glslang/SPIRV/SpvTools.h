// glslang's wrappers for SPIRV-Tools are not offered. Programs also include this header for `SpvOptions`.
#ifndef SPRY_GLSLANG_SPV_TOOLS_H
#define SPRY_GLSLANG_SPV_TOOLS_H

#include "../MachineIndependent/Versions.h"
#include "GlslangToSpv.h"

#endif
