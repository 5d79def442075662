// The library glslang-default-resource-limits.
#include <cstdio>

#include "glslang/Public/ResourceLimits.h"
#include "glslang/Public/resource_limits_c.h"
#include "libglslang/limits.h"
#include "support/limits_text.h"

using namespace spry;

static_assert(sizeof(glslang_resource_t) == sizeof(TBuiltInResource));

const TBuiltInResource* GetDefaultResources() {
  static const TBuiltInResource defaults = compat::toGlslang({});
  return &defaults;
}

TBuiltInResource* GetResources() {
  static TBuiltInResource resources;
  return &resources;
}

std::string GetDefaultTBuiltInResourceString() { return tool::limitsAsText({}); }

void DecodeResourceLimits(TBuiltInResource* resources, char* text) {
  ResourceLimits limits = compat::fromGlslang(*resources);
  for (const tool::LimitProblem& problem : tool::parseLimits(text, limits)) {
    std::fprintf(stderr, "resource limits, line %d: '%s' %s\n", problem.line, problem.name.c_str(),
                 problem.lacksNumber ? "needs an integer after it" : "is not a limit");
  }
  *resources = compat::toGlslang(limits);
}

const glslang_resource_t* glslang_default_resource() {
  return reinterpret_cast<const glslang_resource_t*>(GetDefaultResources());
}

glslang_resource_t* glslang_resource() { return reinterpret_cast<glslang_resource_t*>(GetResources()); }

const char* glslang_default_resource_string() {
  const std::string text = GetDefaultTBuiltInResourceString();
  void* copy = std::malloc(text.size() + 1);
  return static_cast<const char*>(copy ? std::memcpy(copy, text.c_str(), text.size() + 1) : nullptr);
}

void glslang_decode_resource_limits(glslang_resource_t* resources, char* text) {
  DecodeResourceLimits(reinterpret_cast<TBuiltInResource*>(resources), text);
}
