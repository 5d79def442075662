#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace spry::test {

/// Why a module is not valid for Vulkan, on a device that has every feature; empty if it is.
std::string complaintAbout(std::span<const std::uint32_t> words);

}  // namespace spry::test
