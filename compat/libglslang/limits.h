// glslang's form of the resource limits and spry's. Both list the same ones in the same order.
#pragma once

#include <cstddef>
#include <cstring>

#include "glslang/Include/ResourceLimits.h"
#include "spry/resource_limits.h"

namespace spry::compat {

inline constexpr std::size_t kNumericLimitBytes = offsetof(TBuiltInResource, limits);
static_assert(offsetof(ResourceLimits, nonInductiveForLoops) == kNumericLimitBytes);

inline constexpr struct {
  bool TLimits::*theirs;
  int ResourceLimits::*ours;
} kSwitchLimits[] = {
#define SPRY_SWITCH(name) \
  { &TLimits::name, &ResourceLimits::name }
    SPRY_SWITCH(nonInductiveForLoops),
    SPRY_SWITCH(whileLoops),
    SPRY_SWITCH(doWhileLoops),
    SPRY_SWITCH(generalUniformIndexing),
    SPRY_SWITCH(generalAttributeMatrixVectorIndexing),
    SPRY_SWITCH(generalVaryingIndexing),
    SPRY_SWITCH(generalSamplerIndexing),
    SPRY_SWITCH(generalVariableIndexing),
    SPRY_SWITCH(generalConstantMatrixVectorIndexing),
#undef SPRY_SWITCH
};

inline ResourceLimits fromGlslang(const TBuiltInResource& resources) {
  ResourceLimits limits;
  std::memcpy(static_cast<void*>(&limits), &resources, kNumericLimitBytes);
  for (const auto& [theirs, ours] : kSwitchLimits) limits.*ours = resources.limits.*theirs;
  return limits;
}

inline TBuiltInResource toGlslang(const ResourceLimits& limits) {
  TBuiltInResource resources{};
  std::memcpy(&resources, &limits, kNumericLimitBytes);
  for (const auto& [theirs, ours] : kSwitchLimits) resources.limits.*theirs = limits.*ours != 0;
  return resources;
}

}  // namespace spry::compat
