#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "spry/target.h"

namespace spry::test {

/// Why a module is not valid for the client, on a device that has every feature; empty if it is.
std::string complaintAbout(std::span<const std::uint32_t> words, Client client = Client::Vulkan);

}  // namespace spry::test
