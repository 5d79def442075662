// Draws with a vertex and a pixel shader that are in one module.
#include <gtest/gtest.h>

#include <bit>
#include <fstream>
#include <sstream>

#include "resources.h"
#include "run.h"
#include "spry/compiler.h"

namespace spry::test {
namespace {

constexpr float kVertexGain = 2;
constexpr float kPixelGain = 5;

Words draw(const Device& device, Options options) {
  std::stringstream text;
  text << std::ifstream(SPRY_PICTURE_SHADER).rdbuf();
  const std::string source = text.str();
  options.source.language = SourceLanguage::Hlsl;
  options.hlsl.entryPoints = {{"PSMain"}, {"VSMain"}};
  const Result result = Compiler().compile({.text = source, .hasStage = false}, options);
  const Words& module = result.modules.at(0).words;
  Job job;
  job.stage = Stage::Fragment;
  job.interface = describeModule(module).value();
  job.vertexEntryPoint = "VSMain";
  job.buffers[0] = {std::bit_cast<std::uint32_t>(kVertexGain), 0, 0, 0};
  job.buffers[1] = {std::bit_cast<std::uint32_t>(kPixelGain), 0, 0, 0};
  return run(device, module, job).at("location 0");
}

// Each stage starts from its own gain, and the first pixel is discarded.
std::array<float, 4> expectedAt(std::uint32_t x, std::uint32_t y) {
  if (x == 0 && y == 0) return {};
  const auto centre = [](std::uint32_t i) { return (static_cast<float>(i) + 0.5F) / kImageSide; };
  return {centre(x), centre(y), kVertexGain + 1 + 10, kPixelGain + 1 + 100};
}

TEST(EntryPoints, OneModuleDrawsThePicture) {
  const Device device;
  for (const VulkanVersion vulkan : {VulkanVersion::V1_0, VulkanVersion::V1_3}) {
    for (const Optimization goal : {Optimization::Default, Optimization::None, Optimization::Speed}) {
      SCOPED_TRACE(testing::Message() << "Vulkan 1." << static_cast<int>(vulkan) << ", goal "
                                      << static_cast<int>(goal));
      Options options;
      options.target = Target::forVulkan(vulkan);
      options.optimizer.goal = goal;
      const Words picture = draw(device, options);
      const std::size_t rowLength = picture.size() / kImageSide;
      for (std::uint32_t i = 0; i < kImageSide * kImageSide * 4; ++i) {
        const std::uint32_t x = i / 4 % kImageSide;
        const std::uint32_t y = i / 4 / kImageSide;
        ASSERT_NEAR(std::bit_cast<float>(picture.at(y * rowLength + x * 4 + i % 4)), expectedAt(x, y)[i % 4], 1e-4)
            << "component " << i % 4 << " at " << x << ", " << y;
      }
    }
  }
}

}  // namespace
}  // namespace spry::test
