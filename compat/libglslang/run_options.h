// From what glslang's steps were given to spry's options.
#pragma once

#include "libglslang/model.h"

namespace spry::compat {

/// The shader's log answers its includes.
Options optionsFor(const Shader& shader, const Run::Key& key);

/// For the program as a whole, from those of its shaders.
Options mergeOptions(std::span<const Options> parts);

}  // namespace spry::compat
