// This file replaces the allocator of the whole test program, to count what is held and to refuse on cue.
#include <gtest/gtest.h>
#include <malloc.h>

#include <cstdlib>
#include <new>

#include "support.h"

namespace {

thread_local std::ptrdiff_t heldBytes = 0;
/// The allocation that finds this at 0 fails.
thread_local std::ptrdiff_t allocationsLeft = -1;

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
  void* memory = allocationsLeft-- == 0 ? nullptr : std::malloc(size);
  if (!memory) throw std::bad_alloc();
  heldBytes += static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
  return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
  heldBytes -= static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
  std::free(memory);
}

// The standard library's other forms call those two, but a sanitizer's do not.
void* operator new(std::size_t size, const std::nothrow_t&) noexcept try {
  return operator new(size);
} catch (const std::bad_alloc&) {
  return nullptr;
}
void* operator new[](std::size_t size) { return operator new(size); }
void operator delete(void* memory, std::size_t) noexcept { operator delete(memory); }
void operator delete[](void* memory) noexcept { operator delete(memory); }
void operator delete[](void* memory, std::size_t) noexcept { operator delete(memory); }

namespace spry::test {
namespace {

constexpr const char* kMeasuredShader = R"(#version 450
#define SCALE(x) ((x) * 2.0)
layout(binding = 0) uniform sampler2D image;
layout(location = 0) out vec4 color;
float half_of(float x) { if (x < 0.0) return 0.0; return x / 2.0; }
void main() { for (int i = 0; i < 3; ++i) color += texture(image, vec2(SCALE(half_of(color.x)))); }
)";

Options optimizing() {
  Options options;
  options.optimizer.goal = Optimization::Speed;
  return options;
}

TEST(Memory, AnyAllocationMayFail) {
  const Options options = optimizing();
  const Result expected = Compiler().compile({kMeasuredShader, Stage::Fragment}, options);
  ASSERT_TRUE(expected.succeeded());
  for (std::ptrdiff_t allowed = 0;; ++allowed) {
    Compiler compiler;
    allocationsLeft = allowed;
    const Result result = compiler.compile({kMeasuredShader, Stage::Fragment}, options);
    const bool wasRefused = std::exchange(allocationsLeft, -1) < 0;
    if (!wasRefused) break;
    // The standard library can do without some of what it asks for.
    ASSERT_TRUE(result.succeeded() || hasCode(result, "out-of-memory")) << allowed;
    ASSERT_EQ(result.modules.empty(), !result.succeeded());
    ASSERT_EQ(compiler.compile({kMeasuredShader, Stage::Fragment}, options).modules.at(0).words,
              expected.modules[0].words);
  }
}

TEST(Memory, StaysLevel) {
  const Options options = optimizing();
  Compiler compiler;
  const auto compile = [&](int number) {
    const std::string name = "name" + std::to_string(number);
    const std::string text =
        number % 100 == 0 ? kMeasuredShader : "#version 450\nvoid main() { int " + name + " = 1; }";
    return compiler.compile({text, Stage::Fragment}, options).succeeded();
  };
  ASSERT_TRUE(compile(0));
  const std::ptrdiff_t before = heldBytes;
  for (int number = 0; number < 100'000; ++number) ASSERT_TRUE(compile(number));
  EXPECT_EQ(heldBytes, before);
}

}  // namespace
}  // namespace spry::test
