#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace spry {

enum class Extension : std::uint16_t {
  None,
#define SPRY_EXTENSION_NAMED(id, name, desktop, es) id,
#include "target/extensions.def"
  Count,
};

struct ExtensionInfo {
  std::string_view name;
  /// The first version that has the extension's macro; 0 if none has.
  std::uint16_t desktop;
  std::uint16_t es;
};

const ExtensionInfo& describe(Extension extension);

/// `name` starts with "GL_". Returns `None` for an unknown name.
Extension findExtension(std::string_view name);

std::span<const ExtensionInfo> allExtensions();

/// Enabling or disabling `cause` does the same to `effect`.
struct Implication {
  Extension cause;
  Extension effect;
};

std::span<const Implication> extensionImplications();

}  // namespace spry
