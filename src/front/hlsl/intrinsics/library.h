#pragma once

#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {

extern const Library kLibrary;

}  // namespace spry::hlsl
