// Describing modules, from C and from damaged words. The command's tests have the layouts themselves.
#include "spry/program.h"

#include <gmock/gmock.h>

#include <cstring>
#include <memory>
#include <random>

#include "spry/spry_reflect.h"

namespace spry::test {
namespace {

using testing::HasSubstr;

constexpr const char* kResources = R"(#version 450
#extension GL_EXT_buffer_reference : require
struct Light { vec3 colour; mat3 turn[2]; };
layout(buffer_reference) buffer Target { double sum; };
layout(constant_id = 3) const int kLights = 2;
layout(set = 1, binding = 4) uniform Scene { Light lights[kLights]; vec4 more[kLights * 2]; } scene;
layout(push_constant) uniform Push { Target target; };
layout(location = 2) in ivec2 cell;
float brightness() { return scene.lights[cell.x].colour.x; }
void main() { gl_Position = vec4(brightness() * target.sum); })";

std::vector<std::uint32_t> compiled() { return Compiler().compile({kResources}).modules.at(0).words; }

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

Owned<spry_program> programOf(const std::vector<std::uint32_t>& words) {
  const spry_module_words module{words.data(), words.size(), "a.spv", nullptr};
  return {spry_program_create(&module, 1), spry_program_destroy};
}

TEST(ProgramFromC, HasTheLayout) {
  const Owned<spry_program> program = programOf(compiled());
  ASSERT_EQ(spry_program_get_status(program.get()), SPRY_PROGRAM_SUCCESS);
  const spry_binding* binding = spry_program_binding(program.get(), 0);
  EXPECT_EQ(std::tuple(binding->set, binding->binding, binding->descriptor_type, binding->count, binding->stages),
            std::tuple(1U, 4U, 6U, 1U, 1U));
  EXPECT_EQ(spry_program_binding(program.get(), 1), nullptr);
  EXPECT_EQ(spry_program_push_constant_range(program.get(), 0)->size, 8U);
  EXPECT_EQ(spry_program_vertex_input(program.get(), 0)->format, 102U);
  EXPECT_EQ(spry_program_specialization_constant(program.get(), 0)->bits, 2U);
  const spry_entry_point* entry = spry_program_entry_point(program.get(), 0);
  EXPECT_EQ(entry->workgroup_size[0], -1);
  EXPECT_STREQ(spry_entry_point_input(entry, 0)->type, "ivec2");
  EXPECT_STREQ(spry_variable_member(spry_entry_point_output(entry, 0), 0)->built_in, "Position");
  EXPECT_STREQ(spry_requirement_enabler(spry_program_requirement(program.get(), 0), 0)->name, "shaderFloat64");
}

TEST(ProgramFromC, HasTheTypes) {
  const Owned<spry_program> program = programOf(compiled());
  const spry_variable* lights =
      spry_variable_member(spry_binding_variable(spry_program_binding(program.get(), 0), 0), 0);
  const spry_dimension* length = spry_variable_dimension(lights, 0);
  EXPECT_EQ(std::tuple(length->length, length->stride, length->constant_id), std::tuple(2, 112, 3));
  const spry_variable* turn = spry_variable_member(lights, 1);
  EXPECT_EQ(std::tuple(turn->offset, turn->matrix_stride, turn->columns, turn->number_kind),
            std::tuple(16, 16, 3U, SPRY_NUMBER_FLOAT));
  EXPECT_STREQ(spry_program_variable(program.get(), 0, SPRY_VARIABLES_REFERENCES, 0)->type, "Target");
  EXPECT_EQ(spry_program_variable(program.get(), 1, SPRY_VARIABLES_REFERENCES, 0), nullptr);
  EXPECT_THAT(spry_program_host_structs(program.get(), SPRY_HOST_RUST, "Gpu"), HasSubstr("pub lights: [GpuLight; 2],"));
}

TEST(ProgramFromC, SaysWhatIsWrongWithAModule) {
  const Owned<spry_program> program = programOf({1, 2, 3});
  EXPECT_EQ(spry_program_get_status(program.get()), SPRY_PROGRAM_BAD_MODULE);
  EXPECT_THAT(spry_program_problem(program.get()), HasSubstr("a.spv: cannot read the module"));
  EXPECT_EQ(spry_program_host_structs(program.get(), SPRY_HOST_C, nullptr), nullptr);
}

TEST(ProgramFromC, FollowsTheOptionsOfEachSource) {
  const Owned<spry_compiler> compiler(spry_compiler_create(), spry_compiler_destroy);
  const Owned<spry_options> options(spry_options_create(), spry_options_destroy);
  ASSERT_TRUE(
      spry_options_set(options.get(), SPRY_OPTION_RELAXED_VULKAN, 1) &&
      spry_options_set(options.get(), SPRY_OPTION_ACTIVE_RESOURCES, 1) &&
      spry_options_set(options.get(), SPRY_OPTION_DUMP_TREE, 1) &&
      spry_options_set_version(options.get(), 450, SPRY_PROFILE_CORE, false) &&
      spry_options_set_uniform_block(options.get(), "Loose", 2, 9) &&
      spry_options_set_default_set(options.get(), 5, SPRY_STAGE_VERTEX) &&
      spry_options_shift_bindings_in(options.get(), SPRY_RESOURCE_COMBINED_SAMPLER, 10, SPRY_STAGE_VERTEX, SPRY_ANY));
  const Owned<spry_options> own(spry_options_copy(options.get()), spry_options_destroy);
  ASSERT_TRUE(spry_options_add_preamble(own.get(), "#define PLACE vec2(gain)"));
  const char* text =
      "uniform float gain; layout(binding = 1) uniform sampler2D map; void main() { gl_Position = texture(map, PLACE); "
      "}";
  const spry_source source{text, std::strlen(text), SPRY_STAGE_VERTEX, "a.vert"};
  const spry_options* const owns[] = {own.get()};
  const Owned<spry_result> result(spry_compile_with_own_options(compiler.get(), &source, owns, 1, options.get()),
                                  spry_result_destroy);
  ASSERT_EQ(spry_result_status(result.get()), SPRY_SUCCESS) << spry_result_diagnostic(result.get(), 0)->text;
  EXPECT_THAT(spry_result_tree(result.get()), HasSubstr("gain"));
  EXPECT_STREQ(spry_result_active_resource(result.get(), SPRY_ACTIVE_UNIFORM_BLOCKS, 0)->name, "Loose");
  const Owned<spry_program> program(spry_result_program(result.get()), spry_program_destroy);
  const auto placeOf = [&](std::size_t i) {
    return std::pair(spry_program_binding(program.get(), i)->set, spry_program_binding(program.get(), i)->binding);
  };
  EXPECT_EQ(placeOf(0), std::pair(2U, 9U));
  EXPECT_EQ(placeOf(1), std::pair(5U, 11U));
}

TEST(ProgramFromC, KnowsEveryOption) {
  const Owned<spry_options> options(spry_options_create(), spry_options_destroy);
  for (int option = 0; option <= SPRY_OPTION_DUMP_BUILTINS; ++option)
    EXPECT_TRUE(spry_options_set(options.get(), static_cast<spry_option>(option), 0)) << option;
}

TEST(DamagedModule, IsRefusedWhereverItIsCut) {
  const std::vector<std::uint32_t> words = compiled();
  for (std::size_t count = 0; count < words.size(); ++count) {
    std::string problem;
    EXPECT_FALSE(describeModule({words.data(), count}, &problem)) << count;
    EXPECT_THAT(problem, testing::AnyOf(HasSubstr("cut off"), HasSubstr("empty"))) << count;
  }
}

TEST(DamagedModule, GivesADescriptionOrAReason) {
  const std::vector<std::uint32_t> whole = compiled();
  std::mt19937 random(1);
  std::size_t refusals = 0;
  constexpr std::size_t kTries = 2000;
  for (std::size_t i = 0; i < kTries; ++i) {
    std::vector<std::uint32_t> words = whole;
    words[random() % words.size()] = static_cast<std::uint32_t>(i % 4 == 0 ? random() : random() % 64);
    const ModuleWords modules[] = {{words}};
    const ProgramInterface program = describeProgram(modules);
    EXPECT_EQ(program.succeeded(), program.problem.empty());
    std::string problem;
    const bool hasStructs = hostStructs(program.modules, HostLanguage::C, "", &problem).has_value();
    EXPECT_EQ(hasStructs, problem.empty());
    refusals += program.succeeded() ? 0 : 1;
  }
  EXPECT_THAT(refusals, testing::AllOf(testing::Gt(kTries / 10), testing::Lt(kTries * 9 / 10)));
}

TEST(ForeignModule, MayDecorateThroughGroups) {
  // clang-format off
  const std::uint32_t words[] = {
      0x07230203, 0x10000, 0, 5, 0,
      0x20011, 1,  0x20011, 5,  0x3000E, 0, 1,  // Shader, Linkage, the memory model
      0x40047, 1, 33, 8,  0x20049, 1,  0x3004A, 1, 4,  // binding 8 for the group %1, which is applied to %4
      0x2001A, 2,  0x40020, 3, 0, 2,  0x4003B, 3, 4, 0};  // %4 is a sampler
  // clang-format on
  EXPECT_EQ(describeModule(words).value().descriptors.at(0).variable.binding, 8U);
}

}  // namespace
}  // namespace spry::test
