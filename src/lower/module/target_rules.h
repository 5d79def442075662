// What a shader may say, but a module for this target may not. Each is reported at the line that is being lowered, so
// code that is left out does not count.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

/// Reports the first capability or extension that needs a later version of SPIR-V, or that Vulkan does not have.
class VersionWatch final : public spv::RequirementListener {
 public:
  explicit VersionWatch(Context& context) : context_(context) {}

 private:
  void hasAdded(Capability capability) override;
  void hasAdded(std::string_view extension) override;
  void need(Word version, std::string_view what);
  Location here() const;

  Context& context_;
  /// The highest version that is the target's or has been reported.
  Word covered_ = context_.module.version();
};

void checkExecutionScope(Context& context, spv::Scope scope);
void checkMemoryScope(Context& context, spv::Scope scope);
void checkBarrierInStage(Context& context, spv::Op barrier);

/// For a global variable.
void checkStorageInStage(Context& context, const Variable& variable);

/// Before SPIR-V 1.6, the constant that specializes the size of a workgroup does so for every entry point.
void reportSharedWorkgroupSize(Context& context);

/// Call when the module has all its capabilities.
void checkSpecializedScopes(Context& context);

}  // namespace spry::lower
