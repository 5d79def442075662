// A pipeline and its resources, made from nothing but the shaders' reflection.
#pragma once

#include "gpu.h"
#include "spry/program.h"

class Pipeline {
 public:
  /// Throws `std::runtime_error` if the shaders need something that this program does not have.
  Pipeline(const Gpu& gpu, std::span<const spry::Module> modules);

  void draw(VkCommandBuffer commands) const;

 private:
  void checkRequirements() const;
  void makeLayout();
  void makeDescriptors(const spry::LayoutSet& set, VkDescriptorSetLayout layout);
  void makeVertices();
  void makePipeline(std::span<const spry::Module> modules);

  const spry::ProgramInterface program_;
  Objects objects_;
  VkPipelineLayout layout_{};
  VkPipeline pipeline_{};
  std::vector<std::pair<std::uint32_t, VkDescriptorSet>> sets_;
  VkPushConstantRange pushRange_{};
  std::vector<char> pushConstants_;
  std::vector<VkVertexInputAttributeDescription> attributes_;
  VkVertexInputBindingDescription vertexBinding_{};
  VkBuffer vertices_{};
};
