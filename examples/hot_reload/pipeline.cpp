#include "pipeline.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <stdexcept>

namespace {

using Vector = std::array<float, 4>;

// What a real engine would have in its materials and meshes. Shaders ask for these by name.
const std::map<std::string, Vector> kParameters = {
    {"resolution", {kExtent.width, kExtent.height}}, {"scale", {0.9F}}, {"tint", {1, 1, 1, 1}}};
const std::map<std::string, std::array<Vector, 3>> kStreams = {
    {"position", {{{0, -1, 0, 1}, {1, 1, 0, 1}, {-1, 1, 0, 1}}}},
    {"colour", {{{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}}}}};

// Members that are no parameter stay zero.
void fill(std::span<char> bytes, const spry::InterfaceVariable& block) {
  for (const spry::InterfaceVariable& member : block.members) {
    const auto parameter = kParameters.find(member.name);
    const std::size_t size = std::min<std::size_t>(member.size.value_or(0), sizeof(Vector));
    if (parameter != kParameters.end() && *member.offset + size <= bytes.size())
      std::memcpy(bytes.data() + *member.offset, parameter->second.data(), size);
  }
}

template <class List>
std::uint32_t countOf(const List& list) {
  return static_cast<std::uint32_t>(list.size());
}

}  // namespace

Pipeline::Pipeline(const Gpu& gpu, std::span<const spry::Module> modules)
    : program_(spry::describeProgram(modules)), objects_(gpu.objects()) {
  if (!program_.succeeded()) throw std::runtime_error(program_.problem);
  checkRequirements();
  makeLayout();
  makeVertices();
  makePipeline(modules);
}

// An engine would compare them with the features that it has enabled.
void Pipeline::checkRequirements() const {
  const auto isInCore = [](const spry::Enabler& enabler) {
    return enabler.kind == spry::Enabler::Kind::Version && enabler.name <= "VK_VERSION_1_3";
  };
  for (const auto& [name, capability, enablers] : program_.layout.requirements) {
    if (std::ranges::none_of(enablers, isInCore))
      throw std::runtime_error(name + " is not enabled" +
                               (enablers.empty() ? "" : ": it needs " + std::string(enablers[0].name)));
  }
}

void Pipeline::makeLayout() {
  std::vector<VkDescriptorSetLayout> setLayouts;
  const auto addSetLayout = [&](std::span<const VkDescriptorSetLayoutBinding> bindings) {
    setLayouts.push_back(objects_.make(
        vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
        {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr, 0, countOf(bindings), bindings.data()}));
  };
  for (const spry::LayoutSet& set : program_.layout.sets) {
    while (setLayouts.size() < set.set) addSetLayout({});
    std::vector<VkDescriptorSetLayoutBinding> bindings;
    for (const spry::LayoutBinding& each : set.bindings) {
      if (each.descriptorType != VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER || each.count != 1 || each.isRuntimeArray)
        throw std::runtime_error("binding " + std::to_string(each.binding) +
                                 ": this example has only single uniform buffers");
      bindings.push_back({each.binding, static_cast<VkDescriptorType>(each.descriptorType), each.count, each.stages});
    }
    addSetLayout(bindings);
    makeDescriptors(set, setLayouts.back());
  }

  // One range for all stages lets one command push everything.
  for (const spry::PushConstantRange& range : program_.layout.pushConstantRanges)
    pushRange_ = {pushRange_.stageFlags | range.stages, 0, std::max(pushRange_.size, range.offset + range.size)};
  pushConstants_.resize(pushRange_.size);
  for (const spry::ModuleInterface& module : program_.modules) {
    for (const spry::InterfaceVariable& block : module.pushConstants) fill(pushConstants_, block);
  }
  layout_ = objects_.make(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                          {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, countOf(setLayouts),
                           setLayouts.data(), pushConstants_.empty() ? 0U : 1U, &pushRange_});
}

void Pipeline::makeDescriptors(const spry::LayoutSet& set, VkDescriptorSetLayout layout) {
  const VkDescriptorPoolSize room{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, countOf(set.bindings)};
  const VkDescriptorPool pool = objects_.make(vkCreateDescriptorPool, vkDestroyDescriptorPool,
                                              {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, 1, 1, &room});
  const VkDescriptorSetAllocateInfo request{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool, 1, &layout};
  VkDescriptorSet descriptors;
  check(vkAllocateDescriptorSets(objects_.device, &request, &descriptors));
  sets_.emplace_back(set.set, descriptors);

  for (const spry::LayoutBinding& binding : set.bindings) {
    const auto blockAt = [&](spry::DescriptorPosition at) -> const spry::InterfaceVariable& {
      return program_.modules[at.module].descriptors[at.descriptor].variable;
    };
    std::size_t size = sizeof(Vector);
    for (const spry::DescriptorPosition at : binding.declarations)
      size = std::max<std::size_t>(size, blockAt(at).size.value_or(0));
    const Buffer buffer = objects_.makeBuffer(size, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
    for (const spry::DescriptorPosition at : binding.declarations) fill(buffer.bytes, blockAt(at));
    const VkDescriptorBufferInfo whole{buffer.handle, 0, VK_WHOLE_SIZE};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = descriptors,
                                     .dstBinding = binding.binding,
                                     .descriptorCount = 1,
                                     .descriptorType = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                                     .pBufferInfo = &whole};
    vkUpdateDescriptorSets(objects_.device, 1, &write, 0, nullptr);
  }
}

// Interleaves the streams that the vertex shader reads.
void Pipeline::makeVertices() {
  std::vector<char> bytes;
  for (std::size_t vertex = 0; vertex < 3; ++vertex) {
    for (const spry::VertexInput& input : program_.layout.vertexInputs) {
      if (!kStreams.contains(input.name) || input.size > sizeof(Vector))
        throw std::runtime_error("the mesh has no " + input.name);
      if (vertex == 0) attributes_.push_back({input.location, 0, static_cast<VkFormat>(input.format), countOf(bytes)});
      const auto* value = reinterpret_cast<const char*>(kStreams.at(input.name)[vertex].data());
      bytes.insert(bytes.end(), value, value + input.size);
    }
  }
  vertexBinding_.stride = countOf(bytes) / 3;
  const Buffer buffer = objects_.makeBuffer(std::max<std::size_t>(bytes.size(), 1), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
  std::ranges::copy(bytes, buffer.bytes.begin());
  vertices_ = buffer.handle;
}

void Pipeline::makePipeline(std::span<const spry::Module> modules) {
  std::vector<VkPipelineShaderStageCreateInfo> stages;
  for (const spry::LayoutEntryPoint& entry : program_.layout.entryPoints) {
    const std::vector<std::uint32_t>& words = modules[entry.module].words;
    const VkShaderModule module = objects_.make(
        vkCreateShaderModule, vkDestroyShaderModule,
        {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0, sizeof(std::uint32_t) * words.size(), words.data()});
    stages.push_back({VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, nullptr, 0,
                      static_cast<VkShaderStageFlagBits>(entry.stage), module, entry.name.c_str()});
  }
  const VkPipelineVertexInputStateCreateInfo input{VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                   nullptr,
                                                   0,
                                                   1,
                                                   &vertexBinding_,
                                                   countOf(attributes_),
                                                   attributes_.data()};

  // The rest is the same for any shader.
  const VkPipelineInputAssemblyStateCreateInfo assembly{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
      .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
  const VkViewport viewport{0, 0, kExtent.width, kExtent.height, 0, 1};
  const VkRect2D scissor{{}, kExtent};
  const VkPipelineViewportStateCreateInfo view{
      VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &viewport, 1, &scissor};
  const VkPipelineRasterizationStateCreateInfo raster{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
  const VkPipelineMultisampleStateCreateInfo samples{.sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                     .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
  const VkPipelineColorBlendAttachmentState opaque{.colorWriteMask = 0xF};
  const VkPipelineColorBlendStateCreateInfo blend{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO, .attachmentCount = 1, .pAttachments = &opaque};
  const VkPipelineRenderingCreateInfo target{VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO, nullptr, 0, 1, &kFormat};
  const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                          .pNext = &target,
                                          .stageCount = countOf(stages),
                                          .pStages = stages.data(),
                                          .pVertexInputState = &input,
                                          .pInputAssemblyState = &assembly,
                                          .pViewportState = &view,
                                          .pRasterizationState = &raster,
                                          .pMultisampleState = &samples,
                                          .pColorBlendState = &blend,
                                          .layout = layout_};
  check(vkCreateGraphicsPipelines(objects_.device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline_));
  objects_.own(pipeline_, vkDestroyPipeline);
}

void Pipeline::draw(VkCommandBuffer commands) const {
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline_);
  for (const auto& [number, set] : sets_)
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout_, number, 1, &set, 0, nullptr);
  if (!pushConstants_.empty())
    vkCmdPushConstants(commands, layout_, pushRange_.stageFlags, 0, pushRange_.size, pushConstants_.data());
  const VkDeviceSize start = 0;
  vkCmdBindVertexBuffers(commands, 0, 1, &vertices_, &start);
  vkCmdDraw(commands, 3, 1, 0, 0);
}
