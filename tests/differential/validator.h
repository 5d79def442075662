#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "spry/target.h"

namespace spry::test {

/// What a device allows in the layout of blocks, from the least to the most. Only Vulkan 1.0 can have the first.
enum class BlockRules { Standard, Relaxed, Scalar };

/// Why a module is not valid for the client, on a device that has every other feature; empty if it is.
std::string complaintAbout(std::span<const std::uint32_t> words, Client client = Client::Vulkan,
                           BlockRules rules = BlockRules::Scalar);

}  // namespace spry::test
