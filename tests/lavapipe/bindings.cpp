#include "bindings.h"

#include <algorithm>
#include <cstring>

namespace spry::test {
namespace {

// Room for a runtime array, after the rest of its block.
constexpr std::size_t kSpareBytes = 4096;
constexpr std::uint32_t kPushConstantBytes = 128;
constexpr std::uint32_t kMostDescriptors = 16;

std::uint32_t countOf(const Descriptor& descriptor) {
  std::uint32_t count = 1;
  for (const ArrayDimension& dimension : descriptor.variable.dimensions) count *= dimension.length.value.value_or(8);
  if (count > kMostDescriptors || descriptor.type > DescriptorType::StorageBuffer)
    throw Unsupported("the descriptor " + descriptor.variable.name);
  return count;
}

class SetWriter {
 public:
  SetWriter(Session& session, VkCommandBuffer commands, const Job& job, WritableMemory& writable)
      : session_(session), commands_(commands), job_(job), writable_(writable) {}

  void write(VkDescriptorSet set, const Descriptor& descriptor, std::uint32_t element) {
    const InterfaceVariable& variable = descriptor.variable;
    Contents contents(job_.seed, (variable.set.value_or(0) * 1024 + variable.binding.value_or(0)) * 16 + element);
    VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                               .dstSet = set,
                               .dstBinding = variable.binding.value_or(0),
                               .dstArrayElement = element,
                               .descriptorCount = 1,
                               .descriptorType = static_cast<VkDescriptorType>(descriptor.type),
                               .pImageInfo = &image_,
                               .pBufferInfo = &buffer_,
                               .pTexelBufferView = &texels_};
    const DescriptorType type = descriptor.type;
    const std::span<std::byte> memory = type >= DescriptorType::UniformBuffer ? prepareBlock(variable, contents)
                                        : type >= DescriptorType::UniformTexelBuffer
                                            ? prepareTexels(variable, contents)
                                            : prepareImage(descriptor, contents);
    vkUpdateDescriptorSets(session_.device, 1, &write, 0, nullptr);
    if (type != DescriptorType::StorageBuffer && type != DescriptorType::StorageImage &&
        type != DescriptorType::StorageTexelBuffer) {
      return;
    }
    const std::string suffix = element > 0 ? " element " + std::to_string(element) : "";
    writable_["set " + std::to_string(variable.set.value_or(0)) + " binding " + std::to_string(write.dstBinding) +
              suffix] = memory;
  }

 private:
  std::span<std::byte> prepareBlock(const InterfaceVariable& block, Contents& contents) {
    const auto given = block.set.value_or(0) == 0 ? job_.buffers.find(block.binding.value_or(0)) : job_.buffers.end();
    const bool isGiven = given != job_.buffers.end();
    const std::size_t bytes = isGiven ? std::span(given->second).size_bytes() : block.size.value_or(0) + kSpareBytes;
    const Buffer buffer = createBuffer(session_, bytes);
    if (isGiven) std::memcpy(buffer.memory.data(), given->second.data(), bytes);
    if (!isGiven) contents.fillBlock(buffer.memory, block);
    buffer_ = {buffer.handle, 0, bytes};
    return buffer.memory;
  }

  std::span<std::byte> prepareTexels(const InterfaceVariable& variable, Contents& contents) {
    const TexelFormat format = formatOf(variable);
    const Buffer buffer = createBuffer(session_, kSpareBytes);
    contents.fill(buffer.memory, format.filling);
    texels_ = session_.create(vkCreateBufferView, vkDestroyBufferView,
                              {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                               .buffer = buffer.handle,
                               .format = format.format,
                               .range = VK_WHOLE_SIZE});
    return buffer.memory;
  }

  std::span<std::byte> prepareImage(const Descriptor& descriptor, Contents& contents) {
    image_ = {session_.create(vkCreateSampler, vkDestroySampler,
                              {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                               .compareEnable = descriptor.variable.type.ends_with("Shadow"),
                               .compareOp = VK_COMPARE_OP_LESS}),
              VK_NULL_HANDLE, VK_IMAGE_LAYOUT_GENERAL};
    if (descriptor.type == DescriptorType::Sampler) return {};
    const TexelFormat format = formatOf(descriptor.variable);
    const Image image = createImage(session_, commands_, descriptor.variable.type, format.format);
    contents.fill(image.memory, format.filling);
    image_.imageView = image.view;
    return image.memory;
  }

  Session& session_;
  VkCommandBuffer commands_;
  const Job& job_;
  WritableMemory& writable_;
  VkDescriptorImageInfo image_{};
  VkDescriptorBufferInfo buffer_{};
  VkBufferView texels_{};
};

// Of the descriptors that share a binding, the first stands for all.
std::vector<std::vector<const Descriptor*>> groupBySet(const ModuleInterface& interface) {
  constexpr std::uint32_t kMostSets = 8;
  std::vector<std::vector<const Descriptor*>> sets(1);
  for (const Descriptor& descriptor : interface.descriptors) {
    const std::uint32_t set = descriptor.variable.set.value_or(0);
    if (set >= kMostSets) throw Unsupported("set " + std::to_string(set));
    sets.resize(set + 1);
    const Descriptor* previous = sets[set].empty() ? nullptr : sets[set].back();
    if (!previous || previous->variable.binding != descriptor.variable.binding) {
      sets[set].push_back(&descriptor);
    } else if (previous->type != descriptor.type) {
      throw Unsupported("descriptors of different types at one binding");
    }
  }
  return sets;
}

void pushConstants(VkCommandBuffer commands, VkPipelineLayout layout, const Job& job) {
  std::array<std::byte, kPushConstantBytes> bytes{};
  const std::span<const std::byte> given = std::as_bytes(std::span(job.pushConstants));
  for (const InterfaceVariable& block : job.interface.pushConstants) Contents(job.seed, ~0U).fillBlock(bytes, block);
  std::copy_n(given.begin(), std::min(given.size(), bytes.size()), bytes.begin());
  vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_ALL, 0, kPushConstantBytes, bytes.data());
}

}  // namespace

VkPipelineLayout bindResources(Session& session, VkCommandBuffer commands, const Job& job, WritableMemory& writable) {
  const std::vector<std::vector<const Descriptor*>> descriptors = groupBySet(job.interface);
  const auto setCount = static_cast<std::uint32_t>(descriptors.size());
  std::vector<VkDescriptorSetLayout> layouts;
  std::vector<VkDescriptorPoolSize> sizes{{VK_DESCRIPTOR_TYPE_SAMPLER, 1}};
  for (const std::vector<const Descriptor*>& set : descriptors) {
    std::vector<VkDescriptorSetLayoutBinding> bindings;
    for (const Descriptor* descriptor : set) {
      sizes.push_back({static_cast<VkDescriptorType>(descriptor->type), countOf(*descriptor)});
      bindings.push_back({descriptor->variable.binding.value_or(0), sizes.back().type, sizes.back().descriptorCount,
                          VK_SHADER_STAGE_ALL});
    }
    layouts.push_back(session.create(vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                                     {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                      .bindingCount = static_cast<std::uint32_t>(bindings.size()),
                                      .pBindings = bindings.data()}));
  }
  VkDescriptorPool pool = session.create(vkCreateDescriptorPool, vkDestroyDescriptorPool,
                                         {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                          .maxSets = setCount,
                                          .poolSizeCount = static_cast<std::uint32_t>(sizes.size()),
                                          .pPoolSizes = sizes.data()});
  const VkDescriptorSetAllocateInfo allocation{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool, setCount,
                                               layouts.data()};
  std::vector<VkDescriptorSet> sets(setCount);
  check(vkAllocateDescriptorSets(session.device, &allocation, sets.data()));
  SetWriter writer(session, commands, job, writable);
  for (std::size_t set = 0; set < setCount; ++set) {
    for (const Descriptor* descriptor : descriptors[set]) {
      for (std::uint32_t element = 0; element < countOf(*descriptor); ++element)
        writer.write(sets[set], *descriptor, element);
    }
  }

  const VkPushConstantRange range{VK_SHADER_STAGE_ALL, 0, kPushConstantBytes};
  VkPipelineLayout layout = session.create(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                                           {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                            .setLayoutCount = setCount,
                                            .pSetLayouts = layouts.data(),
                                            .pushConstantRangeCount = 1,
                                            .pPushConstantRanges = &range});
  vkCmdBindDescriptorSets(
      commands, job.stage == Stage::Compute ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS, layout,
      0, setCount, sets.data(), 0, nullptr);
  pushConstants(commands, layout, job);
  return layout;
}

}  // namespace spry::test
