#include "draw.h"

#include "spry/compiler.h"

namespace spry::test {
namespace {

constexpr VkRect2D kArea{{0, 0}, {kImageSide, kImageSide}};

// One triangle that covers the target, with a ramp for each input of the fragment shader.
Words compileVertexShader(const ModuleInterface& fragment) {
  std::string declarations;
  std::string assignments;
  for (const InterfaceVariable& input : fragment.inputs) {
    if (!input.builtIn.empty()) continue;
    if (!input.location || !input.members.empty() || !input.dimensions.empty() || input.component)
      throw Unsupported("the input " + input.name);
    const std::string location = std::to_string(*input.location);
    declarations += "layout(location = " + location + ") out " + input.type + " v" + location + ";\n";
    assignments += "v" + location + " = " + input.type + "(vec4(corner, corner.yx + 1.0) + " + location + ".0);\n";
  }
  const std::string source = "#version 450\n" + declarations +
                             "void main() {\n"
                             "vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0;\n"
                             "gl_Position = vec4(corner - 1.0, 0.0, 1.0);\n" +
                             assignments + "}\n";
  Result result = Compiler().compile({source, Stage::Vertex}, {Target::forVulkan(VulkanVersion::V1_0)});
  if (!result.succeeded()) throw Unsupported("the inputs of the fragment shader");
  return std::move(result.modules.front().words);
}

VkPipeline createPipeline(Session& session, VkPipelineLayout layout,
                          std::span<const VkPipelineShaderStageCreateInfo> stages, std::span<const VkFormat> formats) {
  const auto count = static_cast<std::uint32_t>(formats.size());
  const VkPipelineVertexInputStateCreateInfo vertices{VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
  const VkPipelineInputAssemblyStateCreateInfo assembly{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
      .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
  const VkViewport viewport{0, 0, kImageSide, kImageSide, 0, 1};
  const VkPipelineViewportStateCreateInfo view{
      VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &viewport, 1, &kArea};
  const VkPipelineRasterizationStateCreateInfo raster{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
  const VkPipelineMultisampleStateCreateInfo samples{.sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                     .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
  const std::vector<VkPipelineColorBlendAttachmentState> writes(count, {.colorWriteMask = 0xF});
  const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                  .attachmentCount = count,
                                                  .pAttachments = writes.data()};
  const VkPipelineRenderingCreateInfo targets{VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO, nullptr, 0, count,
                                              formats.data()};
  const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                          .pNext = &targets,
                                          .stageCount = static_cast<std::uint32_t>(stages.size()),
                                          .pStages = stages.data(),
                                          .pVertexInputState = &vertices,
                                          .pInputAssemblyState = &assembly,
                                          .pViewportState = &view,
                                          .pRasterizationState = &raster,
                                          .pMultisampleState = &samples,
                                          .pColorBlendState = &blend,
                                          .layout = layout};
  VkPipeline pipeline{};
  check(vkCreateGraphicsPipelines(session.device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
  session.add([device = session.device, pipeline] { vkDestroyPipeline(device, pipeline, nullptr); });
  return pipeline;
}

}  // namespace

VkPipelineShaderStageCreateInfo createStage(Session& session, VkShaderStageFlagBits stage,
                                            std::span<const std::uint32_t> module, const char* entryPoint) {
  VkShaderModule shader = session.create(
      vkCreateShaderModule, vkDestroyShaderModule,
      {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = module.size_bytes(), .pCode = module.data()});
  return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
          .stage = stage,
          .module = shader,
          .pName = entryPoint};
}

void draw(Session& session, VkCommandBuffer commands, VkPipelineLayout layout,
          const VkPipelineShaderStageCreateInfo& fragmentStage, const Job& job, WritableMemory& writable) {
  std::vector<VkFormat> formats;
  std::vector<VkRenderingAttachmentInfo> targets;
  for (const InterfaceVariable& output : job.interface.outputs) {
    if (!output.builtIn.empty()) continue;
    if (output.location != formats.size() || !output.dimensions.empty()) throw Unsupported("the output " + output.name);
    formats.push_back(formatOf(output).format);
    const Image image = createImage(session, commands, "2D", formats.back());
    writable["location " + std::to_string(*output.location)] = image.memory;
    targets.push_back({.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                       .imageView = image.view,
                       .imageLayout = VK_IMAGE_LAYOUT_GENERAL});
  }
  VkPipelineShaderStageCreateInfo stages[] = {fragmentStage, fragmentStage};
  stages[0].stage = VK_SHADER_STAGE_VERTEX_BIT;
  stages[0].pName = job.vertexEntryPoint.c_str();
  if (job.vertexEntryPoint.empty())
    stages[0] = createStage(session, VK_SHADER_STAGE_VERTEX_BIT, compileVertexShader(job.interface), "main");
  const VkRenderingInfo rendering{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                  .renderArea = kArea,
                                  .layerCount = 1,
                                  .colorAttachmentCount = static_cast<std::uint32_t>(targets.size()),
                                  .pColorAttachments = targets.data()};
  vkCmdBeginRendering(commands, &rendering);
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, createPipeline(session, layout, stages, formats));
  vkCmdDraw(commands, 3, 1, 0, 0);
  vkCmdEndRendering(commands);
}

}  // namespace spry::test
