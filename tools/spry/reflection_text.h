#pragma once

#include <string>

#include "spry/reflection.h"

namespace spry::tool {

/// One line of what `-q` prints, and all of it.
std::string resourceAsText(const ActiveResource& resource);
std::string reflectionAsText(const Reflection& reflection);

}  // namespace spry::tool
