#pragma once

#include <string>

#include "spry/reflection.h"

namespace spry::tool {

/// What `-q` prints.
std::string reflectionAsText(const Reflection& reflection);

}  // namespace spry::tool
