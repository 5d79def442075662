// Versions as the other compilers' interfaces give them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "spry/target.h"

namespace spry::compat {

/// From a number that `VK_MAKE_API_VERSION` made, whatever its patch level. Vulkan is backward compatible, so one that
/// is newer than any that spry knows gets the newest.
inline std::optional<VulkanVersion> vulkanVersionOf(std::uint32_t number) {
  if (number >> 22 != 1) return std::nullopt;
  return static_cast<VulkanVersion>(
      std::min<std::uint32_t>(number >> 12 & 0x3FF, static_cast<int>(VulkanVersion::V1_4)));
}

/// From the version word of a module's header.
inline std::optional<SpirvVersion> spirvVersionOf(std::uint32_t word) {
  const auto version = static_cast<SpirvVersion>(word);
  if (version < SpirvVersion::V1_0 || version > SpirvVersion::V1_6 || (word & 0xFF) != 0) return std::nullopt;
  return version;
}

/// The number alone says whether it is ESSL.
inline std::optional<LanguageVersion> languageVersionOf(int number, bool isCompatibility = false) {
  constexpr int kEs[] = {100, 300, 310, 320};
  constexpr int kDesktop[] = {110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};
  if (std::ranges::count(kEs, number) != 0) return LanguageVersion{number, Profile::Es};
  if (std::ranges::count(kDesktop, number) == 0) return std::nullopt;
  return LanguageVersion{number, isCompatibility ? Profile::Compatibility : Profile::Core};
}

}  // namespace spry::compat
