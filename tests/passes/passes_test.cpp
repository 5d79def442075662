// Each `.comp` file here shows one pass: a shader, then the IR before and after. tests/README.md has the notation.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "ir/passes/pipeline.h"
#include "ir/print.h"
#include "ir/read.h"
#include "spry/compiler.h"

namespace spry::ir {
namespace {

using std::filesystem::path;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::string_view kStartOfIr = "/* before\n";

class LoweredShader {
 public:
  explicit LoweredShader(std::string_view source) : words_(lower(source)), module_(arena_, words_[1], words_[3]) {
    Decoder decoder(module_, words_, provenance_);
    readModule(module_, decoder);
  }

  void run(const Pass& pass) {
    Policy policy{.inlining = Budget(10'000), .unrolling = Budget(10'000), .verifies = true};
    runPass(pass, module_, policy);
  }

  void run(const std::string& name) {
    const Pass* pass = findPass(name);
    if (!pass) throw std::runtime_error("there is no pass " + name);
    run(*pass);
  }

  std::string text() {
    std::string all;
    for (const Function& function : module_.functions) all += print(module_, function);
    return all;
  }

 private:
  static std::vector<Word> lower(std::string_view source) {
    Options options;
    options.target = Target::forVulkan(VulkanVersion::V1_2);
    Result result = Compiler().compile({source, Stage::Compute}, options);
    if (!result.succeeded()) throw std::runtime_error(render(result.diagnostics.front()));
    return std::move(result.modules[0].words);
  }

  Arena arena_;
  spv::Provenance provenance_;
  std::vector<Word> words_;
  Module module_;
};

std::vector<std::string> directive(const std::string& text, const std::string& name) {
  const std::size_t start = text.find("// " + name + ":");
  if (start == std::string::npos) return {};
  std::istringstream line(text.substr(start + name.size() + 4, text.find('\n', start) - start - name.size() - 4));
  return {std::istream_iterator<std::string>(line), {}};
}

std::vector<path> findFiles() {
  std::vector<path> files;
  for (const auto& entry : std::filesystem::directory_iterator(SPRY_PASS_TESTS)) {
    if (entry.path().extension() == ".comp") files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

class PassFile : public testing::TestWithParam<path> {};

TEST_P(PassFile, ShowsWhatThePassDoes) {
  std::ifstream file(GetParam());
  const std::string written(std::istreambuf_iterator<char>(file), {});
  const std::string source = written.substr(0, written.find(kStartOfIr));
  LoweredShader shader(source);
  for (const std::string& name : directive(source, "FIRST")) shader.run(name);
  const std::string before = shader.text();
  for (const std::string& name : directive(source, "PASS")) shader.run(name);
  EXPECT_NE(shader.text(), before);
  const std::string shown = source + std::string(kStartOfIr) + before + "*/\n/* after\n" + shader.text() + "*/\n";
  if (std::getenv("SPRY_UPDATE")) std::ofstream(GetParam()) << shown;
  EXPECT_EQ(shown, written);
}

INSTANTIATE_TEST_SUITE_P(Passes, PassFile, testing::ValuesIn(findFiles()),
                         [](const auto& file) { return file.param.stem().string(); });

Construct& firstConstruct(Function& function, Op kind) {
  Construct* found = nullptr;
  forEachNode(function.body, [&](Node& node) { found = !found && node.op == kind ? asConstruct(&node) : found; });
  return *found;
}

Jump& endOf(Region& region) { return *asJump(Cursor::atTerminator(region).get()); }

// Runs `damage` as a pass over a loop with an `if` in it.
void expectBreach(bool (*damage)(Module&, Function&, Policy&), const std::string& breach) {
  LoweredShader shader(R"(#version 450
    layout(binding = 0) buffer Data { int count; float sum; };
    void main() {
      float own = 0.0;
      for (int i = 0; i < count; ++i) {
        if (sum > 1.0) own = sqrt(own);
      }
      sum = own;
    })");
  shader.run("promote");
  EXPECT_THAT(
      [&] {
        shader.run(Pass{"careless", damage});
      },
      ThrowsMessage<std::logic_error>(HasSubstr("after the pass 'careless', " + breach)));
}

TEST(Verifier, FindsAValueThatIsUsedOutsideItsArm) {
  expectBreach(
      [](Module&, Function& function, Policy&) {
        const std::span<Region> arms = firstConstruct(function, kIf).regions;
        endOf(arms[1])[0] = endOf(arms[0])[0];
        return false;
      },
      "a jump uses a value that does not dominate it");
}

TEST(Verifier, FindsARemovedValueThatIsStillUsed) {
  expectBreach(
      [](Module&, Function& function, Policy&) {
        filterNodes(function.body, [](Cursor& at) { return at->op != Op::FOrdGreaterThan; });
        return false;
      },
      "an if uses a value that does not dominate it");
}

TEST(Verifier, FindsARegionWithoutATerminator) {
  expectBreach(
      [](Module&, Function& function, Policy&) {
        firstConstruct(function, kIf).regions[0].first->next = nullptr;
        return false;
      },
      "an OpExtInst ends its region, but is no terminator");
}

TEST(Verifier, FindsAMissingArgument) {
  expectBreach(
      [](Module&, Function& function, Policy&) {
        --endOf(firstConstruct(function, kLoop).regions[0]).count;
        return false;
      },
      "a jump does not give each parameter one argument");
}

TEST(Verifier, FindsAnArgumentOfAnotherType) {
  expectBreach(
      [](Module& module, Function& function, Policy&) {
        endOf(firstConstruct(function, kIf).regions[0])[0] = module.boolConstant(true);
        return false;
      },
      "a jump gives a parameter an argument of another type");
}

TEST(Verifier, FindsABackEdgeFromAnArm) {
  expectBreach(
      [](Module&, Function& function, Policy&) {
        endOf(firstConstruct(function, kIf).regions[0]).target = &firstConstruct(function, kLoop).regions[0].entry;
        return false;
      },
      "a jump goes to a join that it may not reach");
}

}  // namespace
}  // namespace spry::ir
