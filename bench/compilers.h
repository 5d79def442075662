// The two compilers, set up for the same work: Vulkan 1.2, with automatic bindings and locations. HLSL is always
// legalized.
#pragma once

#include <shaderc/shaderc.hpp>

#include "corpus.h"
#include "spry/compiler.h"

namespace spry::bench {

/// The same set-up, for either command.
inline constexpr const char* kCommandFlags[] = {"-V", "--target-env", "vulkan1.2", "--amb", "--aml", "--quiet"};

class SpryLibrary {
 public:
  explicit SpryLibrary(bool optimizes = false, bool usesCache = false);

  std::string preprocess(const Shader& shader);
  bool check(const Shader& shader) { return run(shader, Linkage::None); }
  bool compile(const Shader& shader) { return run(shader, Linkage::Program); }

 private:
  const Options& optionsFor(const Shader& shader);
  bool run(const Shader& shader, Linkage linkage);

  Compiler compiler_;
  Options options_;
};

class ReferenceLibrary {
 public:
  explicit ReferenceLibrary(bool optimizes = false);

  bool preprocess(const Shader& shader);
  bool compile(const Shader& shader);

 private:
  const shaderc::CompileOptions& optionsFor(const Shader& shader);

  shaderc::Compiler compiler_;
  shaderc::CompileOptions options_;
};

}  // namespace spry::bench
