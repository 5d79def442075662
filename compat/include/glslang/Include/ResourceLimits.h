// The limits of a device, in glslang's layout.
#ifndef SPRY_GLSLANG_INCLUDE_RESOURCE_LIMITS_H
#define SPRY_GLSLANG_INCLUDE_RESOURCE_LIMITS_H

/// What ESSL 1.00 lets a device leave out.
struct TLimits {
  bool nonInductiveForLoops;
  bool whileLoops;
  bool doWhileLoops;
  bool generalUniformIndexing;
  bool generalAttributeMatrixVectorIndexing;
  bool generalVaryingIndexing;
  bool generalSamplerIndexing;
  bool generalVariableIndexing;
  bool generalConstantMatrixVectorIndexing;
};

struct TBuiltInResource {
#define SPRY_DEVICE_LIMIT(camelCase, snake_case) int camelCase;
#include "../../spry_device_limits.def"
#undef SPRY_DEVICE_LIMIT
  TLimits limits;
};

#endif
