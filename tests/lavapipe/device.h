// Runs compute shaders on Mesa's software Vulkan device.
#pragma once

#include <vulkan/vulkan.h>

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <vector>

namespace spry::test {

using Words = std::vector<std::uint32_t>;

/// Fills the output buffer before a shader runs.
inline constexpr std::uint32_t kUnwritten = 0xDEADBEEF;
inline constexpr std::size_t kBufferWords = 1024;

struct Dispatch {
  /// Seen as the storage buffer at binding 0, as the uniform buffer at binding 2, and as the push constants.
  Words input;
  std::map<std::uint32_t, std::uint32_t> specializations;
  Words groups = {1, 1, 1};
};

/// Undoes a series of steps, last first.
class Cleanup {
 public:
  Cleanup() = default;
  Cleanup(const Cleanup&) = delete;
  Cleanup& operator=(const Cleanup&) = delete;
  ~Cleanup();

  void add(std::function<void()> undo) { steps_.push_back(std::move(undo)); }

 private:
  std::vector<std::function<void()>> steps_;
};

/// Throws `std::runtime_error` when a Vulkan call fails.
class Device {
 public:
  Device();

  /// Returns the storage buffer at binding 1.
  Words run(std::span<const std::uint32_t> module, const Dispatch& dispatch);

 private:
  struct Buffer {
    VkBuffer handle;
    std::span<std::uint32_t> words;
  };

  template <class Info, class Handle>
  Handle create(Cleanup& cleanup, VkResult (*make)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*), const Info& info);

  void open();
  Buffer createBuffer();
  void describeBuffers();
  VkPipeline createPipeline(Cleanup& cleanup, std::span<const std::uint32_t> module, const Dispatch& dispatch);
  void submit(Cleanup& cleanup, VkPipeline pipeline, const Words& groups);

  Cleanup cleanup_;
  VkDevice device_{};
  Buffer input_{};
  Buffer output_{};
  VkDescriptorSet set_{};
  VkPipelineLayout layout_{};
};

}  // namespace spry::test
