// The Vulkan that has nothing to do with shaders: a device, buffers, and an image to draw to.
#pragma once

#include <vulkan/vulkan.h>

#include <functional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

inline constexpr VkExtent2D kExtent{256, 256};
inline constexpr VkFormat kFormat = VK_FORMAT_R8G8B8A8_UNORM;

/// Throws `std::runtime_error` unless the call has succeeded.
void check(VkResult result);

struct Buffer {
  VkBuffer handle;
  std::span<char> bytes;
};

/// Destroys what it has made, last first.
class Objects {
 public:
  Objects(VkPhysicalDevice physical, VkDevice opened) : device(opened), physical_(physical) {}
  Objects(const Objects&) = delete;
  Objects& operator=(const Objects&) = delete;
  ~Objects();

  template <class Info, class Handle>
  Handle make(VkResult (*create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
              void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*), const std::type_identity_t<Info>& info) {
    Handle handle{};
    check(create(device, &info, nullptr, &handle));
    own(handle, destroy);
    return handle;
  }

  template <class Handle>
  void own(Handle handle, void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*)) {
    destructors_.push_back([owner = device, handle, destroy] { destroy(owner, handle, nullptr); });
  }

  VkDeviceMemory allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags properties);
  /// It is mapped, and filled with zeros.
  Buffer makeBuffer(std::size_t size, VkBufferUsageFlags usage);

  const VkDevice device;

 private:
  VkPhysicalDevice physical_;
  std::vector<std::function<void()>> destructors_;
};

/// The first device, with Vulkan 1.3 and no feature but dynamic rendering.
class Gpu {
 public:
  Gpu();
  Gpu(const Gpu&) = delete;
  Gpu& operator=(const Gpu&) = delete;
  ~Gpu();

  Objects objects() const { return {physical_, device_}; }
  /// Clears an image, runs the commands on it, and waits. Returns its pixels.
  std::string render(const std::function<void(VkCommandBuffer)>& draw) const;

 private:
  VkInstance instance_{};
  VkPhysicalDevice physical_{};
  VkDevice device_{};
  std::uint32_t family_ = 0;
};
