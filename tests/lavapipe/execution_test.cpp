// Compiles each shader under tests/execution/, runs it, and compares its output with the values in its comments.
// tests/README.md describes the comments.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "run.h"
#include "spry/compiler.h"

namespace spry::test {
namespace {

namespace fs = std::filesystem;

// Fills the output buffer before a shader runs.
constexpr std::uint32_t kUnwritten = 0xDEADBEEF;
constexpr std::size_t kBufferWords = 1024;

struct Expectation {
  int line;
  std::string value;
};

struct Script {
  Job job;
  Words input;
  std::vector<Expectation> expectations;
};

struct Configuration {
  const char* name;
  VulkanVersion vulkan;
  const char* preamble;
  Optimization goal = Optimization::Default;
};

// SPIR-V 1.4 changed how composites are copied and selected, so both sides of it are run.
constexpr Configuration kConfigurations[] = {
    {"vulkan10", VulkanVersion::V1_0, ""},
    {"vulkan13", VulkanVersion::V1_3, ""},
    {"folded", VulkanVersion::V1_0, "#define FOLD\n"},
    {"speed", VulkanVersion::V1_0, "", Optimization::Speed},
    {"size", VulkanVersion::V1_3, "", Optimization::Size},
};

std::string readFile(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

bool isFloat(const std::string& value) { return value.find('.') != std::string::npos; }

std::uint32_t toWord(const std::string& value) {
  if (value == "_") return kUnwritten;
  if (value == "true" || value == "false") return value == "true" ? 1 : 0;
  if (isFloat(value)) return std::bit_cast<std::uint32_t>(std::stof(value));
  return static_cast<std::uint32_t>(std::stoll(value, nullptr, 0));
}

bool matches(const std::string& value, std::uint32_t word) {
  if (!isFloat(value)) return word == toWord(value);
  const auto found = std::bit_cast<float>(word);
  if (!value.starts_with('~')) return found == std::stof(value);
  const float wanted = std::stof(value.substr(1));
  return std::abs(found - wanted) <= 1e-3F * std::max(1.0F, std::abs(wanted));
}

std::vector<std::string> valuesAfter(std::string_view directive, const std::string& line) {
  const std::size_t start = line.find(directive);
  std::istringstream rest(start == std::string::npos ? "" : line.substr(start + directive.size()));
  return {std::istream_iterator<std::string>(rest), {}};
}

Script parseScript(const std::string& text) {
  Script script;
  std::istringstream lines(text);
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    for (const std::string& value : valuesAfter("// EXPECT:", line)) script.expectations.push_back({number, value});
    for (const std::string& value : valuesAfter("// INPUT:", line)) script.input.push_back(toWord(value));
    for (const std::string& pair : valuesAfter("// SPECIALIZE:", line))
      script.job.specializations[toWord(pair.substr(0, pair.find('=')))] = toWord(pair.substr(pair.find('=') + 1));
    if (const std::vector<std::string> groups = valuesAfter("// GROUPS:", line); !groups.empty())
      script.job.groups = {toWord(groups.at(0)), toWord(groups.at(1)), toWord(groups.at(2))};
  }
  script.input.resize(std::max(script.input.size(), kBufferWords));
  script.job.buffers = {{0, script.input}, {1, Words(kBufferWords, kUnwritten)}, {2, script.input}};
  script.job.pushConstants = script.input;
  return script;
}

class Execution : public testing::Test {
 public:
  Execution(Device& device, fs::path path, Configuration configuration)
      : device_(device), path_(std::move(path)), configuration_(configuration) {}

  void TestBody() override {
    const std::string text = readFile(path_);
    Script script = parseScript(text);
    ASSERT_FALSE(script.expectations.empty()) << "the shader expects nothing";
    const Result result = compile(text);
    for (const Diagnostic& diagnostic : result.diagnostics) ADD_FAILURE() << render(diagnostic);
    ASSERT_EQ(result.modules.size(), 1U);

    const Words& module = result.modules.front().words;
    script.job.interface = describeModule(module).value();
    const Words output = run(device_, module, script.job).at("set 0 binding 1");
    std::size_t index = 0;
    for (const auto& [line, value] : script.expectations) {
      const std::uint32_t word = output.at(index++);
      if (matches(value, word)) continue;
      ADD_FAILURE_AT(path_.c_str(), line) << "expected " << value << ", found " << static_cast<std::int32_t>(word)
                                          << ", or as a float " << std::bit_cast<float>(word);
    }
    for (; index < output.size(); ++index) ASSERT_EQ(output[index], kUnwritten) << "word " << index << " is surplus";
  }

 private:
  Result compile(const std::string& text) const {
    Options options;
    const bool needs11 = text.find("--target-env vulkan1.1") != std::string::npos;
    options.target =
        Target::forVulkan(std::max(configuration_.vulkan, needs11 ? VulkanVersion::V1_1 : VulkanVersion::V1_0));
    options.source.preamble = configuration_.preamble;
    options.optimizer.goal = configuration_.goal;
    if (path_.extension() == ".hlsl") options.source.language = SourceLanguage::Hlsl;
    if (text.find("--hlsl-version 2021") != std::string::npos) options.hlsl.version = HlslVersion::V2021;
    if (text.find("--hlsl-version 202x") != std::string::npos) options.hlsl.version = HlslVersion::V202x;
    if (text.find("--hlsl-version 2018") != std::string::npos) options.hlsl.version = HlslVersion::V2018;
    if (text.find("--hlsl-dialect dxc") != std::string::npos) options.hlsl.dialect = HlslDialect::Dxc;
    if (text.find("--hlsl-layout dx") != std::string::npos) options.hlsl.layout = BufferLayout::DirectX;
    options.hlsl.enable16BitTypes = text.find("--hlsl-enable-16bit-types") != std::string::npos;
    options.source.include = [&](const IncludeRequest& request) {
      return IncludedFile{std::string(request.path), readFile(path_.parent_path() / request.path)};
    };
    return Compiler().compile({text, Stage::Compute, path_.string()}, options);
  }

  Device& device_;
  fs::path path_;
  Configuration configuration_;
};

void registerTests(Device& device, const fs::path& path) {
  const bool canFold = readFile(path).find("-DFOLD") != std::string::npos;
  for (const Configuration& configuration : kConfigurations) {
    if (*configuration.preamble != '\0' && !canFold) continue;
    testing::RegisterTest(path.stem().c_str(), configuration.name, nullptr, nullptr, path.c_str(), 1,
                          [&device, path, configuration] { return new Execution(device, path, configuration); });
  }
}

}  // namespace
}  // namespace spry::test

int main(int argc, char** argv) try {
  testing::InitGoogleTest(&argc, argv);
  spry::test::Device device;
  for (const auto& entry : std::filesystem::directory_iterator(SPRY_EXECUTION_TESTS)) {
    const std::string name = entry.path().filename().string();
    if (name.ends_with(".comp") || name.ends_with(".comp.hlsl")) spry::test::registerTests(device, entry.path());
  }
  return RUN_ALL_TESTS();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
