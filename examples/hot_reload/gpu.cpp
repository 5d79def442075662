#include "gpu.h"

#include <algorithm>
#include <stdexcept>

namespace {

constexpr VkImageSubresourceRange kWholeImage{VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};

VkImage makeImage(Objects& objects) {
  const VkImage image = objects.make(vkCreateImage, vkDestroyImage,
                                     {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                      .imageType = VK_IMAGE_TYPE_2D,
                                      .format = kFormat,
                                      .extent = {kExtent.width, kExtent.height, 1},
                                      .mipLevels = 1,
                                      .arrayLayers = 1,
                                      .samples = VK_SAMPLE_COUNT_1_BIT,
                                      .usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT});
  VkMemoryRequirements needs;
  vkGetImageMemoryRequirements(objects.device, image, &needs);
  check(vkBindImageMemory(objects.device, image, objects.allocate(needs, 0), 0));
  return image;
}

// Also makes all earlier writes visible to whatever follows, and to the host.
void changeLayout(VkCommandBuffer commands, VkImage image, VkImageLayout from, VkImageLayout to) {
  const VkMemoryBarrier writes{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
                               VK_ACCESS_HOST_READ_BIT};
  const VkImageMemoryBarrier change{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                    .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                    .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                    .oldLayout = from,
                                    .newLayout = to,
                                    .image = image,
                                    .subresourceRange = kWholeImage};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &writes, 0, nullptr, 1,
                       &change);
}

VkCommandBuffer beginCommands(Objects& objects, std::uint32_t family) {
  const VkCommandBufferAllocateInfo request{
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
      .commandPool = objects.make(vkCreateCommandPool, vkDestroyCommandPool,
                                  {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = family}),
      .commandBufferCount = 1};
  VkCommandBuffer commands;
  check(vkAllocateCommandBuffers(objects.device, &request, &commands));
  const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  check(vkBeginCommandBuffer(commands, &begin));
  return commands;
}

}  // namespace

void check(VkResult result) {
  if (result < 0) throw std::runtime_error("a Vulkan call gave " + std::to_string(result));
}

Objects::~Objects() {
  for (; !destructors_.empty(); destructors_.pop_back()) destructors_.back()();
}

VkDeviceMemory Objects::allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags properties) {
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(physical_, &memory);
  for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
    if ((needs.memoryTypeBits >> type & 1) != 0 && (memory.memoryTypes[type].propertyFlags & properties) == properties)
      return make(vkAllocateMemory, vkFreeMemory, {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size, type});
  }
  throw std::runtime_error("the device has no such memory");
}

Buffer Objects::makeBuffer(std::size_t size, VkBufferUsageFlags usage) {
  const VkBuffer buffer = make(vkCreateBuffer, vkDestroyBuffer,
                               {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage});
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device, buffer, &needs);
  const VkDeviceMemory memory =
      allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
  check(vkBindBufferMemory(device, buffer, memory, 0));
  void* mapped = nullptr;
  check(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, &mapped));
  const std::span bytes(static_cast<char*>(mapped), size);
  std::ranges::fill(bytes, 0);
  return {buffer, bytes};
}

Gpu::Gpu() {
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo instance{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                      .pApplicationInfo = &application};
  check(vkCreateInstance(&instance, nullptr, &instance_));
  std::uint32_t count = 1;
  check(vkEnumeratePhysicalDevices(instance_, &count, &physical_));
  if (count == 0) throw std::runtime_error("there is no Vulkan device");

  vkGetPhysicalDeviceQueueFamilyProperties(physical_, &count, nullptr);
  std::vector<VkQueueFamilyProperties> families(count);
  vkGetPhysicalDeviceQueueFamilyProperties(physical_, &count, families.data());
  while ((families.at(family_).queueFlags & VK_QUEUE_GRAPHICS_BIT) == 0) ++family_;
  const float priority = 1;
  const VkDeviceQueueCreateInfo queue{VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, nullptr, 0, family_, 1, &priority};
  const VkPhysicalDeviceVulkan13Features features{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                                  .dynamicRendering = VK_TRUE};
  const VkDeviceCreateInfo device{VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, &features, 0, 1, &queue};
  check(vkCreateDevice(physical_, &device, nullptr, &device_));
}

Gpu::~Gpu() {
  vkDestroyDevice(device_, nullptr);
  vkDestroyInstance(instance_, nullptr);
}

std::string Gpu::render(const std::function<void(VkCommandBuffer)>& draw) const {
  Objects frame = objects();
  const VkImage image = makeImage(frame);
  const Buffer pixels =
      frame.makeBuffer(std::size_t{4} * kExtent.width * kExtent.height, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
  const VkRenderingAttachmentInfo target{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                         .imageView = frame.make(vkCreateImageView, vkDestroyImageView,
                                                                 {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                                                  .image = image,
                                                                  .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                                                  .format = kFormat,
                                                                  .subresourceRange = kWholeImage}),
                                         .imageLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
                                         .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                         .storeOp = VK_ATTACHMENT_STORE_OP_STORE};
  const VkRenderingInfo pass{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                             .renderArea = {{}, kExtent},
                             .layerCount = 1,
                             .colorAttachmentCount = 1,
                             .pColorAttachments = &target};
  const VkBufferImageCopy copy{.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                               .imageExtent = {kExtent.width, kExtent.height, 1}};

  const VkCommandBuffer commands = beginCommands(frame, family_);
  changeLayout(commands, image, VK_IMAGE_LAYOUT_UNDEFINED, target.imageLayout);
  vkCmdBeginRendering(commands, &pass);
  draw(commands);
  vkCmdEndRendering(commands);
  changeLayout(commands, image, target.imageLayout, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
  vkCmdCopyImageToBuffer(commands, image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, pixels.handle, 1, &copy);
  changeLayout(commands, image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, VK_IMAGE_LAYOUT_GENERAL);
  check(vkEndCommandBuffer(commands));

  VkQueue queue;
  vkGetDeviceQueue(device_, family_, 0, &queue);
  const VkSubmitInfo submission{
      .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
  check(vkQueueSubmit(queue, 1, &submission, VK_NULL_HANDLE));
  check(vkQueueWaitIdle(queue));
  return {pixels.bytes.begin(), pixels.bytes.end()};
}
