// A program is some functions, each of which may call those before it. All that they compute goes into a hash.
#include "generator.h"

#include <algorithm>

#include "statements.h"

namespace spry::test {
namespace {

constexpr const char* kResources = R"(
layout(constant_id = 0) const int special = 3;
layout(std140, binding = 0) uniform Inputs { Outer outer; ivec4 numbers; int list[3]; } inputs;
struct Slot { Inner inner; int list[3]; uint hash; };
layout(std430, binding = 1) buffer Slots { Slot slots[]; };
layout(binding = 2) uniform isampler2D texels;
uint hash = 0u;
int ticks = 0;
int id;
ivec4 texel;
)";

constexpr const char* kComputeHead = "layout(local_size_x = 8) in;\nshared ivec2 pairs[8];\n";
constexpr const char* kComputeMain = R"(
void main() {
id = int(gl_LocalInvocationIndex);
pairs[id] = ivec2(id, 1);
texel = texelFetch(texels, ivec2(id & 3, 1), 0);
work();
barrier();
// Vulkan leaves the sign of a zero open.
slots[id].inner.m1 = intBitsToFloat(ivec3(slots[id].inner.m1 * 4.0) + 0x40000000);
slots[id].hash = hash + uint(ticks + pairs[id ^ 1].x + pairs[id ^ 1].y);
}
)";

constexpr const char* kFragmentHead = "layout(location = 0) out uvec4 color;\n";
constexpr const char* kFragmentMain = R"(
void main() {
id = int(gl_FragCoord.x) + 4 * int(gl_FragCoord.y);
texel = texelFetch(texels, ivec2(id & 3, 1), 0);
work();
color = uvec4(hash, ticks, 0, 1);
}
)";

const Type* named(const Scene& scene, std::string_view name) {
  return &*std::find_if(scene.types.all().begin(), scene.types.all().end(),
                        [&](const Type& type) { return type.name == name; });
}

std::string declareGlobals(Scene& scene, Stage stage) {
  const auto add = [&](std::string name, std::string_view type, bool isWritable) {
    scene.variables.push_back({std::move(name), named(scene, type), isWritable});
  };
  add("special", "int", false);
  add("inputs.outer", "Outer", false);
  add("inputs.numbers", "ivec4", false);
  add("inputs.list", "int[3]", false);
  add("texel", "ivec4", false);
  // What a fragment shader writes before it discards is not the same on every device.
  add("slots[id].inner", "Inner", stage == Stage::Compute);
  add("slots[id].list", "int[3]", stage == Stage::Compute);
  if (stage == Stage::Compute) add("pairs[id]", "ivec2", true);
  add("ticks", "int", false);
  std::string text;
  for (const char* name : {"table", "first", "second"}) {
    const bool isTable = name == std::string_view("table");
    const Type* type = isTable ? named(scene, scene.pick({"int[3]", "Inner[2]", "int[2][3]"})) : scene.pickType();
    text += join({isTable ? "const " : "", type->name, " ", name, " = ", Expressions(scene).literal(type), ";\n"});
    add(name, type->name, !isTable);
  }
  add("id", "int", false);
  return text;
}

std::string defineFunction(Scene& scene, Stage stage, const std::string& name, bool isOutermost) {
  Function function{name};
  Expressions expressions(scene);
  const std::size_t globals = scene.variables.size();
  if (!isOutermost && !scene.oneIn(4)) function.result = scene.pickType();
  std::string parameters;
  std::string start;
  for (std::size_t i = isOutermost ? 0 : scene.below(4); i > 0; --i) {
    const Function::Parameter parameter{scene.pickType(), scene.pick({"", "", "out", "inout"})};
    const std::string own = "p" + std::to_string(i);
    parameters += join({parameters.empty() ? "" : ", ", parameter.direction, " ", parameter.type->name, " ", own});
    if (parameter.direction == "out") start += own + " = " + expressions.value(parameter.type, 1) + ";\n";
    scene.variables.push_back({own, parameter.type, true, true});
    function.parameters.push_back(parameter);
  }
  Statements statements(scene, function, stage == Stage::Fragment);
  std::string body = statements.block(isOutermost ? 3 : 2, isOutermost ? 6 : 1 + scene.below(4));
  for (const Variable& global : scene.variables) {
    if (isOutermost && (global.name == "first" || global.name == "second"))
      body += "hash ^= " + expressions.digest({global.name, global.type}) + ";\n";
  }
  body += statements.returning();
  scene.variables.resize(globals);
  scene.functions.push_back(function);
  return join(
      {function.result ? function.result->name : "void", " ", name, "(", parameters, ") {\n", start, body, "}\n"});
}

}  // namespace

Program generateProgram(std::uint32_t seed) {
  Scene scene(seed);
  // SPIR-V 1.4 changed how composites are copied and selected, so both sides of it are tried.
  Program program{"", scene.oneIn(5) ? Stage::Fragment : Stage::Compute,
                  scene.oneIn(2) ? VulkanVersion::V1_0 : VulkanVersion::V1_2};
  const bool isCompute = program.stage == Stage::Compute;
  program.text =
      join({"#version 450\n#extension GL_EXT_control_flow_attributes : require\n", scene.types.declareStructs(),
            kResources, isCompute ? kComputeHead : kFragmentHead, declareGlobals(scene, program.stage)});
  for (std::size_t i = 1 + scene.below(3); i > 0; --i)
    program.text += defineFunction(scene, program.stage, "f" + std::to_string(i), false);
  program.text += defineFunction(scene, program.stage, "work", true);
  program.text += isCompute ? kComputeMain : kFragmentMain;
  return program;
}

}  // namespace spry::test
