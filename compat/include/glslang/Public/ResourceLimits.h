// The default limits. Link glslang-default-resource-limits for these.
#ifndef SPRY_GLSLANG_PUBLIC_RESOURCE_LIMITS_H
#define SPRY_GLSLANG_PUBLIC_RESOURCE_LIMITS_H

#include <string>

#include "../Include/ResourceLimits.h"
#include "../Include/visibility.h"

GLSLANG_EXPORT const TBuiltInResource* GetDefaultResources();
/// One set for the application to fill, which starts as zeros.
GLSLANG_EXPORT TBuiltInResource* GetResources();
/// The defaults as a `.conf` file.
GLSLANG_EXPORT std::string GetDefaultTBuiltInResourceString();
/// Changes the limits that such a file names, and prints its faults to standard error.
GLSLANG_EXPORT void DecodeResourceLimits(TBuiltInResource* resources, char* text);

#endif
