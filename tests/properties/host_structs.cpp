// The host numbers the fields of the generated structs, and the shader its own scalars. The device decides whether the
// two lie in the same places.
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <filesystem>
#include <map>
#include <sstream>

#include "../lavapipe/run.h"
#include "blocks.h"
#include "property.h"
#include "spry/program.h"
#include "support/other_programs.h"

namespace spry::test {
namespace {

// A runtime array gets so many elements.
constexpr std::uint32_t kElements = 2;

struct Scalar {
  std::string expression;
  bool isBool = false;
};

std::string at(const std::string& whole, std::size_t index) { return whole + '[' + std::to_string(index) + ']'; }

// In the order of memory.
void listScalars(const InterfaceVariable& member, const std::string& path, std::size_t dimension,
                 std::vector<Scalar>& all) {
  const NumberShape& shape = member.shape;
  if (dimension < member.dimensions.size()) {
    for (std::size_t i = 0; i < member.dimensions[dimension].length.value.value_or(kElements); ++i)
      listScalars(member, at(path, i), dimension + 1, all);
    return;
  }
  for (const InterfaceVariable& inner : member.members) listScalars(inner, path + '.' + inner.name, 0, all);
  if (shape.kind == NumberKind::None) return;
  for (std::size_t i = 0; i < shape.components * std::max(shape.columns, 1U); ++i) {
    const std::string expression = shape.columns == 0  ? (shape.components == 1 ? path : at(path, i))
                                   : member.isRowMajor ? at(at(path, i % shape.columns), i / shape.columns)
                                                       : at(at(path, i / shape.components), i % shape.components);
    all.push_back({expression, member.name.starts_with('b')});
  }
}

std::vector<Scalar> scalarsOf(const BlockShader& shader, const InterfaceVariable& block) {
  std::vector<Scalar> all;
  for (const InterfaceVariable& member : block.members)
    listScalars(member, shader.access == "block[1]." ? "block" : shader.access + member.name, 0, all);
  return all;
}

std::uint32_t valueFor(const Scalar& scalar, std::size_t position) {
  return static_cast<std::uint32_t>(scalar.isBool ? position % 3 != 0 : position % 251 + 1);
}

std::string readerOf(const BlockShader& shader, std::span<const Scalar> scalars) {
  std::string text = shader.declarations;
  text += shader.isHlsl() ? "[[vk::binding(1)]] RWStructuredBuffer<uint> seen;\n[numthreads(1, 1, 1)] void main() {\n"
                          : "layout(binding = 1, std430) buffer Seen { uint seen[]; };\nvoid main() {\n";
  for (std::size_t i = 0; i < scalars.size(); ++i)
    text += "  " + at("seen", i) + " = uint(" + scalars[i].expression + ");\n";
  return text + "}\n";
}

// Reads the generated header as a user would.
class Header {
 public:
  explicit Header(const std::string& text) {
    std::istringstream lines(text);
    std::string current;
    for (std::string line; std::getline(lines, line);) {
      const bool isTypedef = line.starts_with("typedef ");
      if (isTypedef && line.ends_with('{')) {
        current = line.substr(15, line.size() - 17);
      } else if (isTypedef) {
        element = parse(line.substr(8));
      } else if (line.starts_with("  ") && line.find(" _pad") == std::string::npos) {
        structs[current].push_back(parse(line));
      } else if (line.starts_with("#define ") && line.find("_OFFSET ") != std::string::npos) {
        offsetMacro = line.substr(8, line.find(' ', 8) - 8);
      }
    }
  }

  struct Field {
    std::string type;
    std::string name;
    std::vector<std::size_t> lengths;
  };

  void listFields(const Field& field, const std::string& path, std::size_t dimension,
                  std::vector<std::pair<std::string, bool>>& all) const {
    if (dimension < field.lengths.size()) {
      for (std::size_t i = 0; i < field.lengths[dimension]; ++i) listFields(field, at(path, i), dimension + 1, all);
    } else if (!structs.contains(field.type)) {
      // The generator's only type of 16 bits is a float.
      all.emplace_back(path, field.type == "uint16_t");
    } else {
      for (const Field& inner : structs.at(field.type)) listFields(inner, path + '.' + inner.name, 0, all);
    }
  }

  std::map<std::string, std::vector<Field>> structs;
  std::optional<Field> element;
  std::string offsetMacro;

 private:
  static Field parse(std::string line) {
    line.resize(line.find(';'));
    std::ranges::replace_if(
        line, [](char c) { return c == '[' || c == ']'; }, ' ');
    std::istringstream words(line);
    Field field;
    while (words >> field.type && field.type == "struct") {
    }
    words >> field.name;
    for (std::size_t length = 0; words >> length;) field.lengths.push_back(length);
    return field;
  }
};

std::uint32_t halfBits(std::uint32_t whole) {
  return (std::bit_cast<std::uint32_t>(static_cast<float>(whole)) >> 13) - ((127 - 15) << 10);
}

// A C program that fills the structs and writes their bytes.
std::string fillerOf(const std::string& text, const std::string& blockName, std::span<const Scalar> scalars) {
  const Header header(text);
  std::vector<std::pair<std::string, bool>> fields;
  std::string program = text + "#include <stdio.h>\nint main(void) {\n";
  std::string writes;
  if (header.structs.contains(blockName)) {
    program += "  static " + blockName + " head;\n";
    header.listFields({blockName}, "head", 0, fields);
    writes += "  fwrite(&head, sizeof head, 1, stdout);\n";
    if (header.element) writes += "  _Static_assert(sizeof head == " + header.offsetMacro + ", \"\");\n";
  } else if (header.element) {
    writes += "  for (unsigned i = 0; i != " + header.offsetMacro + "; ++i) putchar(0);\n";
  }
  if (header.element) {
    program += "  static " + header.element->name + ' ' + at("tail", kElements) + ";\n";
    for (std::size_t i = 0; i < kElements; ++i) header.listFields(*header.element, at("tail", i), 0, fields);
    writes += "  fwrite(tail, sizeof tail, 1, stdout);\n";
  }
  require(fields.size() == scalars.size(), "the host has " + std::to_string(fields.size()) +
                                               " scalars, and the shader " + std::to_string(scalars.size()));
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const std::uint32_t value = valueFor(scalars[i], i);
    program += "  " + fields[i].first + " = " + std::to_string(fields[i].second ? halfBits(value) : value) + ";\n";
  }
  return program + writes + "}\n";
}

std::string outputOf(const std::vector<std::string>& command, const std::string& input) {
  const tool::ToolOutcome outcome = tool::runFilter(command, input, "");
  require(outcome.kind == tool::ToolOutcome::Kind::Succeeded, outcome.text);
  return outcome.text;
}

class Check {
 public:
  Check() { std::filesystem::create_directories(folder_); }
  Check(const Check&) = delete;
  Check& operator=(const Check&) = delete;
  ~Check() { std::filesystem::remove_all(folder_); }

  void run(std::uint32_t seed, std::string& text) const {
    BlockShader shader = generateBlock(seed, true);
    Options& options = shader.options;
    options.target = Target::forVulkan(VulkanVersion::V1_2);
    options.optimizer.keepUnusedBindings = true;
    // By glslang's own rules, many blocks of HLSL are not valid.
    options.hlsl.dxcLayout = true;
    if (shader.isHlsl() && seed % 5 != 0) {
      options.hlsl.dialect = HlslDialect::Dxc;
      options.hlsl.layout = static_cast<BufferLayout>(seed % 5 - 1);
    }
    text = shader.text;
    const InterfaceVariable block =
        describe(compileOrThrow({text, Stage::Fragment}, options)).descriptors.at(0).variable;
    const std::vector<Scalar> scalars = scalarsOf(shader, block);
    const Result reader = compileOrThrow({readerOf(shader, scalars), Stage::Compute}, options);
    ModuleInterface blockAlone = describe(reader);
    blockAlone.descriptors.resize(1);
    const std::string header = hostStructs({&blockAlone, 1}, HostLanguage::C).value();
    text += header;

    const std::string bytes =
        fill(fillerOf(header, shader.isHlsl() && shader.access == "block." ? nameOfWhole(header) : "Block", scalars));
    Job job{.interface = describe(reader)};
    job.buffers[0].resize(bytes.size() / sizeof(std::uint32_t) + 4);
    std::memcpy(job.buffers[0].data(), bytes.data(), bytes.size());
    job.buffers[1].resize(scalars.size());
    const Words seen = test::run(device_, reader.modules.front().words, job).at("set 0 binding 1");
    for (std::size_t i = 0; i < scalars.size(); ++i)
      require(seen[i] == valueFor(scalars[i], i), scalars[i].expression + " reads as " + std::to_string(seen[i]));
    if (hasRust_)
      outputOf(
          {"rustc", "--edition=2021", "--crate-type=lib", "--emit=metadata", "-Dwarnings", "--out-dir", folder_, "-"},
          hostStructs({&blockAlone, 1}, HostLanguage::Rust).value());
  }

 private:
  static ModuleInterface describe(const Result& result) { return describeModule(result.modules.front().words).value(); }

  // The dialects differ in what they call the block of a `ConstantBuffer`.
  static std::string nameOfWhole(const std::string& header) {
    return header.find("} Whole;") != std::string::npos ? "Whole" : "block";
  }

  std::string fill(const std::string& program) const {
    const std::string filler = folder_ / "filler";
    outputOf({"cc", "-std=c11", "-xc", "-", "-o", filler}, program);
    return outputOf({filler}, "");
  }

  const std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / ("spry-structs-" + std::to_string(getpid()));
  const bool hasRust_ = tool::runFilter({"rustc", "--version"}, "", "").kind == tool::ToolOutcome::Kind::Succeeded;
  const Device device_;
};

}  // namespace

Property hostStructsMatch() {
  return [check = std::make_shared<Check>()](std::uint32_t seed, std::string& text) { check->run(seed, text); };
}

}  // namespace spry::test
