// The release of glslang whose interface spry offers.
#ifndef SPRY_GLSLANG_BUILD_INFO_H
#define SPRY_GLSLANG_BUILD_INFO_H

#define GLSLANG_VERSION_MAJOR 16
#define GLSLANG_VERSION_MINOR 6
#define GLSLANG_VERSION_PATCH 0
#define GLSLANG_VERSION_FLAVOR ""

// Negative, zero or positive, as this release is older than the one given, the same, or newer.
#define SPRY_GLSLANG_COMPARE(major, minor, patch)                       \
  (GLSLANG_VERSION_MAJOR != (major)   ? GLSLANG_VERSION_MAJOR - (major) \
   : GLSLANG_VERSION_MINOR != (minor) ? GLSLANG_VERSION_MINOR - (minor) \
                                      : GLSLANG_VERSION_PATCH - (patch))

#define GLSLANG_VERSION_GREATER_THAN(major, minor, patch) (SPRY_GLSLANG_COMPARE(major, minor, patch) > 0)
#define GLSLANG_VERSION_GREATER_OR_EQUAL_TO(major, minor, patch) (SPRY_GLSLANG_COMPARE(major, minor, patch) >= 0)
#define GLSLANG_VERSION_LESS_THAN(major, minor, patch) (SPRY_GLSLANG_COMPARE(major, minor, patch) < 0)
#define GLSLANG_VERSION_LESS_OR_EQUAL_TO(major, minor, patch) (SPRY_GLSLANG_COMPARE(major, minor, patch) <= 0)

#endif
