#pragma once

#include "bindings.h"

namespace spry::test {

VkPipelineShaderStageCreateInfo createStage(Session& session, VkShaderStageFlagBits stage,
                                            std::span<const std::uint32_t> module, const char* entryPoint);

/// Adds the commands that run a fragment shader once for each texel of a target for each of its outputs.
void draw(Session& session, VkCommandBuffer commands, VkPipelineLayout layout,
          const VkPipelineShaderStageCreateInfo& fragmentStage, const Job& job, WritableMemory& writable);

}  // namespace spry::test
