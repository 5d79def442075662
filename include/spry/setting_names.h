// What messages call the settings that they recommend. A program that has its own flags or functions gives their names.
#pragma once

#include <string_view>

namespace spry {

/// A message does not recommend a setting whose name is empty. The texts must last through the compile.
struct SettingNames {
  /// Is followed directly by a version, such as "vulkan1.2".
  std::string_view target{};
  /// Is followed directly by a number, such as "1.3".
  std::string_view spirvVersion{};
  std::string_view forVulkan{};
  std::string_view forSpirv{};
  std::string_view entryPoint{};
  std::string_view autoBindings{};
  std::string_view autoLocations{};
  std::string_view bindingShifts{};
  std::string_view defaultUniformBlock{};
  std::string_view limits{};
  std::string_view optimizeForSize{};
  std::string_view allowInvalid{};
  std::string_view dx9Compatible{};
  std::string_view dxcLayout{};
  std::string_view stage{};
  std::string_view allowedExtensions{};
};

inline constexpr SettingNames kSpryFlags{
    .target = "--target-env ",
    .spirvVersion = "--target-env spirv",
    .forVulkan = "-V",
    .forSpirv = "-V or -G",
    .entryPoint = "-e",
    .autoBindings = "--auto-map-bindings",
    .autoLocations = "--auto-map-locations",
    .bindingShifts = "--shift-texture-binding and its relatives",
    .defaultUniformBlock = "--set-default-uniform-block",
    .limits = "a .conf file",
    .optimizeForSize = "-Os",
    .allowInvalid = "--allow-invalid",
    .dx9Compatible = "--hlsl-dx9-compatible",
    .dxcLayout = "--hlsl-dxc-layout",
    .stage = "-S",
    .allowedExtensions = "--allow-spirv-extension ",
};

}  // namespace spry
