// Lavapipe has one queue family and one memory type, which is host-coherent, so neither is searched for.
#include "device.h"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace spry::test {
namespace {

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

void check(VkResult result) {
  if (result != VK_SUCCESS) throw std::runtime_error("a Vulkan call failed with result " + std::to_string(result));
}

Cleanup::~Cleanup() {
  std::for_each(steps_.rbegin(), steps_.rend(), [](const auto& undo) { undo(); });
}

Device::Device() {
  setenv("VK_ICD_FILENAMES", LAVAPIPE_MANIFEST, 0);
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo instanceInfo{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                          .pApplicationInfo = &application};
  VkInstance instance{};
  check(vkCreateInstance(&instanceInfo, nullptr, &instance));
  cleanup_.add([instance] { vkDestroyInstance(instance, nullptr); });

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

}  // namespace spry::test
