// What libshaderc's handles hold.
#pragma once

#include "shaderc/job.h"

struct shaderc_compile_options : spry::compat::Settings {
  shaderc_compile_options();

  shaderc_include_resolve_fn resolveInclude = nullptr;
  shaderc_include_result_release_fn releaseInclude = nullptr;
  void* includeContext = nullptr;
  /// A setter cannot fail, so a compile reports what it was given. A later call makes up for a bad one.
  bool hasBadTarget = false;
  bool hasBadSpirv = false;
  bool hasBadVersion = false;
  /// Of any call that placed a register.
  bool hasBadPlace = false;
};

namespace spry::compat {

struct ShaderKind {
  std::optional<Stage> stage;
  bool isForced = false;
};

ShaderKind describeKind(shaderc_shader_kind kind);

}  // namespace spry::compat
