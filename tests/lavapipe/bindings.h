// The descriptor sets and push constants of a job.
#pragma once

#include "resources.h"
#include "run.h"

namespace spry::test {

using WritableMemory = std::map<std::string, std::span<std::byte>>;

/// Makes and fills the resources, adds the commands that bind them, and notes those that a shader can write.
VkPipelineLayout bindResources(Session& session, VkCommandBuffer commands, const Job& job, WritableMemory& writable);

}  // namespace spry::test
