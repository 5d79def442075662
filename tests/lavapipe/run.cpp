#include "run.h"

#include <cstring>

#include "draw.h"

namespace spry::test {
namespace {

VkCommandBuffer beginCommands(Session& session) {
  VkCommandPool pool =
      session.create(vkCreateCommandPool, vkDestroyCommandPool, {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO});
  const VkCommandBufferAllocateInfo allocation{VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr, pool,
                                               VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
  VkCommandBuffer commands{};
  check(vkAllocateCommandBuffers(session.device, &allocation, &commands));
  const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  check(vkBeginCommandBuffer(commands, &begin));
  return commands;
}

void submit(Session& session, VkCommandBuffer commands) {
  const VkMemoryBarrier toHost{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
                               VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &toHost, 0,
                       nullptr, 0, nullptr);
  check(vkEndCommandBuffer(commands));
  VkQueue queue{};
  vkGetDeviceQueue(session.device, 0, 0, &queue);
  const VkSubmitInfo submission{
      .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
  check(vkQueueSubmit(queue, 1, &submission, VK_NULL_HANDLE));
  check(vkQueueWaitIdle(queue));
}

void dispatch(Session& session, VkCommandBuffer commands, VkPipelineLayout layout,
              const VkPipelineShaderStageCreateInfo& stage, const Job& job) {
  const VkComputePipelineCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = stage, .layout = layout};
  VkPipeline pipeline{};
  check(vkCreateComputePipelines(session.device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
  session.add([device = session.device, pipeline] { vkDestroyPipeline(device, pipeline, nullptr); });
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
  vkCmdDispatch(commands, job.groups[0], job.groups[1], job.groups[2]);
}

}  // namespace

Outcome run(const Device& device, std::span<const std::uint32_t> module, const Job& job) {
  const bool isCompute = job.stage == Stage::Compute;
  if (!isCompute && job.stage != Stage::Fragment) throw Unsupported("this stage");
  std::vector<VkSpecializationMapEntry> entries;
  Words values;
  for (const auto& [id, value] : job.specializations) {
    entries.push_back({id, static_cast<std::uint32_t>(std::span(values).size_bytes()), sizeof value});
    values.push_back(value);
  }
  const VkSpecializationInfo specialization{static_cast<std::uint32_t>(entries.size()), entries.data(),
                                            std::span(values).size_bytes(), values.data()};
  Session session(device);
  VkPipelineShaderStageCreateInfo stage =
      createStage(session, isCompute ? VK_SHADER_STAGE_COMPUTE_BIT : VK_SHADER_STAGE_FRAGMENT_BIT, module,
                  job.interface.entryPoint.c_str());
  stage.pSpecializationInfo = &specialization;

  VkCommandBuffer commands = beginCommands(session);
  WritableMemory writable;
  VkPipelineLayout layout = bindResources(session, commands, job, writable);
  if (isCompute) dispatch(session, commands, layout, stage, job);
  if (!isCompute) draw(session, commands, layout, stage, job, writable);
  submit(session, commands);

  Outcome outcome;
  for (const auto& [name, memory] : writable) {
    Words& words = outcome[name] = Words(memory.size() / sizeof(std::uint32_t));
    std::memcpy(words.data(), memory.data(), std::span(words).size_bytes());
  }
  return outcome;
}

}  // namespace spry::test
