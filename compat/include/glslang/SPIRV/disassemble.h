#ifndef SPRY_GLSLANG_DISASSEMBLE_H
#define SPRY_GLSLANG_DISASSEMBLE_H

#include <iostream>
#include <vector>

#include "../Include/visibility.h"

namespace spv {

/// Prints the listing of `-H`.
GLSLANG_EXPORT void Disassemble(std::ostream& out, const std::vector<unsigned int>& spirv);

}  // namespace spv

#endif
