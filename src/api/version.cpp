#include "spry/compiler.h"

namespace spry {

std::string_view version() { return SPRY_VERSION; }

}  // namespace spry
