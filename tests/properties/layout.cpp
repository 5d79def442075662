#include <algorithm>
#include <shaderc/shaderc.hpp>
#include <sstream>
#include <stdexcept>

#include "../differential/validator.h"
#include "blocks.h"
#include "property.h"

namespace spry::test {
namespace {

InterfaceVariable blockOf(std::span<const std::uint32_t> module) {
  return describeModule(module).value().descriptors.at(0).variable;
}

void checkValidity(const BlockShader& shader, const Result& result) {
  const BlockRules rules = shader.isScalar   ? BlockRules::Scalar
                           : shader.isHlsl() ? BlockRules::Relaxed
                                             : BlockRules::Standard;
  const std::string complaint = complaintAbout(result.modules.front().words, Client::Vulkan, rules);
  if (result.diagnostics.empty()) return require(complaint.empty(), complaint);
  // HLSL keeps the offsets that other compilers give, with a warning where Vulkan does not allow them. By glslang's
  // rules, that may be in the padding of a matrix, which the validator does not always see.
  const bool isJustified = shader.isHlsl() && (!complaint.empty() || !shader.options.hlsl.dxcLayout);
  const auto isConditional = [](const Diagnostic& each) { return each.invalidity == Invalidity::Conditional; };
  const std::string atBest = complaintAbout(result.modules.front().words, Client::Vulkan, BlockRules::Scalar);
  require(std::ranges::all_of(result.diagnostics, isConditional) == atBest.empty(),
          "scalarBlockLayout is misjudged: " + atBest + render(result.diagnostics.front()));
  require(isJustified, "a false alarm: " + render(result.diagnostics.front()));
}

void checkStatedOffsets(const BlockShader& shader, const InterfaceVariable& block) {
  const InterfaceVariable& first = block.members.front();
  const InterfaceVariable& whole = first.name == "@data" ? first : block;
  for (const auto& [position, offset] : shader.offsets)
    require(whole.members.at(position).offset == offset, "a member is not at its offset, " + std::to_string(offset));
}

// `name` is as `Block.m1[2].m0`, perhaps without the block.
std::int64_t offsetIn(const InterfaceVariable& block, std::string name) {
  std::ranges::replace(name, ']', ' ');
  std::istringstream steps(name);
  std::int64_t offset = 0;
  const InterfaceVariable* whole = &block;
  for (std::string step; std::getline(steps, step, '.');) {
    std::istringstream indices(step);
    std::getline(indices, step, '[');
    const auto member = std::ranges::find(whole->members, step, &InterfaceVariable::name);
    if (member == whole->members.end() && whole == &block) continue;
    require(member != whole->members.end(), "the module has no " + step);
    whole = &*member;
    offset += whole->offset.value();
    std::string index;
    for (std::size_t i = 0; std::getline(indices, index, '['); ++i)
      offset += std::stoll(index) * whole->dimensions.at(i).stride.value();
  }
  return offset;
}

void checkReflection(const Reflection& reflection, const InterfaceVariable& block) {
  require(!reflection.uniforms.empty(), "reflection lists nothing");
  for (const ActiveResource& uniform : reflection.uniforms) {
    const std::int64_t offset = offsetIn(block, uniform.name);
    require(uniform.offset == offset, "reflection has " + uniform.name + " at " + std::to_string(uniform.offset) +
                                          ", and the module at " + std::to_string(offset));
  }
}

// Every number that decides where something lies.
std::string layoutOf(const InterfaceVariable& whole) {
  std::string text = "{";
  for (const InterfaceVariable& member : whole.members) {
    text += ' ' + member.name + '@' + std::to_string(member.offset.value());
    for (const ArrayDimension& dimension : member.dimensions)
      text += '[' + std::to_string(dimension.stride.value()) + ']';
    if (member.matrixStride) text += (member.isRowMajor ? "/row" : "/column") + std::to_string(*member.matrixStride);
    if (!member.members.empty()) text += layoutOf(member);
  }
  return text + " }";
}

// The validator takes any gaps, so it cannot tell whether a member lies as early as it should.
void checkAgainst(const shaderc::Compiler& reference, const BlockShader& shader, const InterfaceVariable& block) {
  const shaderc::SpvCompilationResult result = reference.CompileGlslToSpv(shader.text, shaderc_fragment_shader, "a");
  require(result.begin() != result.end(), "the reference refuses it: " + result.GetErrorMessage());
  const std::string ours = layoutOf(block);
  const std::string theirs = layoutOf(blockOf({result.begin(), result.end()}));
  require(ours == theirs, "the layout is " + ours + ", and the reference's " + theirs);
}

void check(const shaderc::Compiler& reference, std::uint32_t seed, std::string& text) {
  BlockShader shader = generateBlock(seed);
  text = (shader.options.hlsl.dxcLayout ? "// With --hlsl-dxc-layout.\n" : "") + shader.text;
  shader.options.reflection = {.enabled = true, .strictArraySuffix = true, .allBlockVariables = true};
  shader.options.allowInvalid = true;
  const Result result = compileOrThrow({shader.text, Stage::Fragment}, shader.options);
  const InterfaceVariable block = blockOf(result.modules.front().words);
  checkValidity(shader, result);
  checkStatedOffsets(shader, block);
  checkReflection(result.reflection, block);
  if (!shader.isHlsl()) checkAgainst(reference, shader, block);
}

}  // namespace

Property layoutIsValid() {
  return [reference = std::make_shared<shaderc::Compiler>()](std::uint32_t seed, std::string& text) {
    check(*reference, seed, text);
  };
}

}  // namespace spry::test
