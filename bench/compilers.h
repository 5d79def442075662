// The two compilers, set up for the same work: Vulkan 1.2, automatic bindings and locations, and no optimization.
#pragma once

#include <shaderc/shaderc.hpp>

#include "corpus.h"
#include "spry/compiler.h"

namespace spry::bench {

/// The same set-up, for either command.
inline constexpr const char* kCommandFlags[] = {"-V", "--target-env", "vulkan1.2", "--amb", "--aml", "--quiet"};

class SpryLibrary {
 public:
  SpryLibrary();

  std::string preprocess(const Shader& shader);
  bool check(const Shader& shader) { return run(shader, Linkage::None); }
  bool compile(const Shader& shader) { return run(shader, Linkage::Program); }

 private:
  bool run(const Shader& shader, Linkage linkage);

  Compiler compiler_;
  Options options_;
};

class ReferenceLibrary {
 public:
  ReferenceLibrary();

  bool preprocess(const Shader& shader);
  bool compile(const Shader& shader);

 private:
  shaderc::Compiler compiler_;
  shaderc::CompileOptions options_;
};

}  // namespace spry::bench
