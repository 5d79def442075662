// Mesa's software Vulkan device.
#pragma once

#include <vulkan/vulkan.h>

#include <functional>
#include <stdexcept>
#include <vector>

namespace spry::test {

/// The shader needs something that the harness or the device lacks.
struct Unsupported : std::runtime_error {
  using runtime_error::runtime_error;
};

/// Throws `std::runtime_error` unless the call has succeeded.
void check(VkResult result);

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

/// Has every feature switched on that lavapipe offers.
class Device {
 public:
  Device();

  operator VkDevice() const { return device_; }

 private:
  Cleanup cleanup_;
  VkDevice device_{};
};

/// Owns the objects of one run.
class Session : public Cleanup {
 public:
  explicit Session(VkDevice opened) : device(opened) {}

  template <class Info, class Handle>
  Handle create(VkResult (*make)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*), const Info& info) {
    Handle handle{};
    check(make(device, &info, nullptr, &handle));
    add([owner = device, destroy, handle] { destroy(owner, handle, nullptr); });
    return handle;
  }

  VkDevice device;
};

}  // namespace spry::test
