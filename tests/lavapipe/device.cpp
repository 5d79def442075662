// Lavapipe has one queue family and one memory type, which is host-coherent, so neither is searched for.
#include "device.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

namespace spry::test {
namespace {

constexpr VkDeviceSize kBufferBytes = kBufferWords * sizeof(std::uint32_t);
constexpr VkPushConstantRange kPushConstants{VK_SHADER_STAGE_COMPUTE_BIT, 0, 128};
constexpr std::array<VkDescriptorSetLayoutBinding, 3> kBindings{{
    {0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_COMPUTE_BIT},
    {1, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_COMPUTE_BIT},
    {2, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1, VK_SHADER_STAGE_COMPUTE_BIT},
}};

void check(VkResult result) {
  if (result != VK_SUCCESS) throw std::runtime_error("a Vulkan call failed with result " + std::to_string(result));
}

VkPhysicalDevice findLavapipe(VkInstance instance) {
  std::uint32_t count = 0;
  check(vkEnumeratePhysicalDevices(instance, &count, nullptr));
  std::vector<VkPhysicalDevice> devices(count);
  check(vkEnumeratePhysicalDevices(instance, &count, devices.data()));
  for (VkPhysicalDevice device : devices) {
    VkPhysicalDeviceDriverProperties driver{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES};
    VkPhysicalDeviceProperties2 properties{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &driver};
    vkGetPhysicalDeviceProperties2(device, &properties);
    if (driver.driverID == VK_DRIVER_ID_MESA_LLVMPIPE) return device;
  }
  throw std::runtime_error("lavapipe is missing: run scripts/setup.sh");
}

}  // namespace

Cleanup::~Cleanup() {
  std::for_each(steps_.rbegin(), steps_.rend(), [](const auto& undo) { undo(); });
}

template <class Info, class Handle>
Handle Device::create(Cleanup& cleanup, VkResult (*make)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                      void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*), const Info& info) {
  Handle handle{};
  check(make(device_, &info, nullptr, &handle));
  cleanup.add([this, destroy, handle] { destroy(device_, handle, nullptr); });
  return handle;
}

Device::Device() {
  open();
  input_ = createBuffer();
  output_ = createBuffer();
  describeBuffers();
}

void Device::open() {
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo instanceInfo{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                          .pApplicationInfo = &application};
  VkInstance instance{};
  check(vkCreateInstance(&instanceInfo, nullptr, &instance));
  cleanup_.add([instance] { vkDestroyInstance(instance, nullptr); });

  // Whatever the device has is switched on.
  VkPhysicalDevice physical = findLavapipe(instance);
  VkPhysicalDeviceVulkan13Features features13{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
  VkPhysicalDeviceVulkan12Features features12{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, &features13};
  VkPhysicalDeviceVulkan11Features features11{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, &features12};
  VkPhysicalDeviceFeatures2 features{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &features11};
  vkGetPhysicalDeviceFeatures2(physical, &features);

  const float priority = 1;
  const VkDeviceQueueCreateInfo queue{
      .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &priority};
  const VkDeviceCreateInfo deviceInfo{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                      .pNext = &features,
                                      .queueCreateInfoCount = 1,
                                      .pQueueCreateInfos = &queue};
  check(vkCreateDevice(physical, &deviceInfo, nullptr, &device_));
  cleanup_.add([this] { vkDestroyDevice(device_, nullptr); });
}

Device::Buffer Device::createBuffer() {
  VkDeviceMemory memory = create(cleanup_, vkAllocateMemory, vkFreeMemory,
                                 {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = kBufferBytes});
  VkBuffer buffer = create(cleanup_, vkCreateBuffer, vkDestroyBuffer,
                           {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                            .size = kBufferBytes,
                            .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT});
  check(vkBindBufferMemory(device_, buffer, memory, 0));
  void* mapped = nullptr;
  check(vkMapMemory(device_, memory, 0, kBufferBytes, 0, &mapped));
  return {buffer, {static_cast<std::uint32_t*>(mapped), kBufferWords}};
}

void Device::describeBuffers() {
  VkDescriptorSetLayout setLayout = create(cleanup_, vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                                           {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                            .bindingCount = kBindings.size(),
                                            .pBindings = kBindings.data()});
  layout_ = create(cleanup_, vkCreatePipelineLayout, vkDestroyPipelineLayout,
                   {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                    .setLayoutCount = 1,
                    .pSetLayouts = &setLayout,
                    .pushConstantRangeCount = 1,
                    .pPushConstantRanges = &kPushConstants});
  const std::array<VkDescriptorPoolSize, 2> sizes{
      {{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 2}, {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1}}};
  VkDescriptorPool pool = create(cleanup_, vkCreateDescriptorPool, vkDestroyDescriptorPool,
                                 {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                  .maxSets = 1,
                                  .poolSizeCount = sizes.size(),
                                  .pPoolSizes = sizes.data()});
  const VkDescriptorSetAllocateInfo setInfo{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool, 1,
                                            &setLayout};
  check(vkAllocateDescriptorSets(device_, &setInfo, &set_));
  for (const VkDescriptorSetLayoutBinding& binding : kBindings) {
    const VkDescriptorBufferInfo buffer{binding.binding == 1 ? output_.handle : input_.handle, 0, kBufferBytes};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = set_,
                                     .dstBinding = binding.binding,
                                     .descriptorCount = 1,
                                     .descriptorType = binding.descriptorType,
                                     .pBufferInfo = &buffer};
    vkUpdateDescriptorSets(device_, 1, &write, 0, nullptr);
  }
}

VkPipeline Device::createPipeline(Cleanup& cleanup, std::span<const std::uint32_t> module, const Dispatch& dispatch) {
  VkShaderModule shader = create(
      cleanup, vkCreateShaderModule, vkDestroyShaderModule,
      {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = module.size_bytes(), .pCode = module.data()});
  std::vector<VkSpecializationMapEntry> entries;
  Words values;
  for (const auto& [id, value] : dispatch.specializations) {
    entries.push_back({id, static_cast<std::uint32_t>(std::span(values).size_bytes()), sizeof value});
    values.push_back(value);
  }
  const VkSpecializationInfo specialization{static_cast<std::uint32_t>(entries.size()), entries.data(),
                                            std::span(values).size_bytes(), values.data()};
  const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                         .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                   .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                                   .module = shader,
                                                   .pName = "main",
                                                   .pSpecializationInfo = &specialization},
                                         .layout = layout_};
  VkPipeline pipeline{};
  check(vkCreateComputePipelines(device_, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline));
  cleanup.add([this, pipeline] { vkDestroyPipeline(device_, pipeline, nullptr); });
  return pipeline;
}

void Device::submit(Cleanup& cleanup, VkPipeline pipeline, const Words& groups) {
  VkCommandPool pool =
      create(cleanup, vkCreateCommandPool, vkDestroyCommandPool, {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO});
  const VkCommandBufferAllocateInfo allocation{VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr, pool,
                                               VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
  VkCommandBuffer commands{};
  check(vkAllocateCommandBuffers(device_, &allocation, &commands));

  const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  check(vkBeginCommandBuffer(commands, &begin));
  vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
  vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout_, 0, 1, &set_, 0, nullptr);
  vkCmdPushConstants(commands, layout_, kPushConstants.stageFlags, 0, kPushConstants.size, input_.words.data());
  vkCmdDispatch(commands, groups.at(0), groups.at(1), groups.at(2));
  const VkMemoryBarrier toHost{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_SHADER_WRITE_BIT,
                               VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &toHost, 0,
                       nullptr, 0, nullptr);
  check(vkEndCommandBuffer(commands));

  VkQueue queue{};
  vkGetDeviceQueue(device_, 0, 0, &queue);
  const VkSubmitInfo submission{
      .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
  check(vkQueueSubmit(queue, 1, &submission, VK_NULL_HANDLE));
  check(vkQueueWaitIdle(queue));
}

Words Device::run(std::span<const std::uint32_t> module, const Dispatch& dispatch) {
  if (dispatch.input.size() > kBufferWords) throw std::runtime_error("the input is larger than its buffer");
  std::fill(std::copy(dispatch.input.begin(), dispatch.input.end(), input_.words.begin()), input_.words.end(), 0);
  std::fill(output_.words.begin(), output_.words.end(), kUnwritten);
  Cleanup cleanup;
  submit(cleanup, createPipeline(cleanup, module, dispatch), dispatch.groups);
  return {output_.words.begin(), output_.words.end()};
}

}  // namespace spry::test
