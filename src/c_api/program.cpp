// Each view starts with what C sees, and keeps the lists that belong to it.
#include "spry/program.h"

#include "c_api/handles.h"

namespace spry::c_api {

static_assert(SPRY_PROGRAM_NO_LAYOUT == static_cast<int>(ProgramStatus::NoLayout));
static_assert(SPRY_ENABLER_PROPERTY == static_cast<int>(Enabler::Kind::Property));
static_assert(SPRY_NUMBER_BUFFER_REFERENCE == static_cast<int>(NumberKind::BufferReference));
static_assert(SPRY_HOST_RUST == static_cast<int>(HostLanguage::Rust));

struct VariableView : spry_variable {
  explicit VariableView(const InterfaceVariable& v)
      : spry_variable{v.name.c_str(),
                      v.type.c_str(),
                      v.semantic.c_str(),
                      v.builtIn.c_str(),
                      v.format.c_str(),
                      orMinusOne(v.set),
                      orMinusOne(v.binding),
                      orMinusOne(v.location),
                      orMinusOne(v.component),
                      orMinusOne(v.index),
                      orMinusOne(v.inputAttachment),
                      orMinusOne(v.offset),
                      orMinusOne(v.matrixStride),
                      orMinusOne(v.size),
                      static_cast<spry_number_kind>(v.shape.kind),
                      v.shape.bits,
                      v.shape.components,
                      v.shape.columns,
                      v.isRowMajor,
                      v.isReadOnly,
                      v.isWriteOnly},
        members(v.members.begin(), v.members.end()) {
    for (const auto& [length, stride] : v.dimensions)
      dimensions.push_back(
          {orMinusOne(length.byDefault()), orMinusOne(stride), length.isSpecialized, orMinusOne(length.constantId)});
  }

  std::vector<VariableView> members;
  std::vector<spry_dimension> dimensions;
};

using Variables = std::vector<VariableView>;

static Variables viewsOf(const std::vector<InterfaceVariable>& variables) {
  return Variables(variables.begin(), variables.end());
}

/// By `spry_variable_list`.
using ModuleView = std::vector<Variables>;

static ModuleView viewOf(const ModuleInterface& module) {
  Variables descriptors;
  for (const Descriptor& descriptor : module.descriptors) descriptors.emplace_back(descriptor.variable);
  return {std::move(descriptors), viewsOf(module.pushConstants), viewsOf(module.references)};
}

struct BindingView : spry_binding {
  BindingView(std::uint32_t ownSet, const LayoutBinding& b, std::span<const ModuleView> modules)
      : spry_binding{ownSet,
                     b.binding,
                     b.descriptorType,
                     b.count,
                     b.stages,
                     b.mutableTypes.data(),
                     b.mutableTypes.size(),
                     b.isRuntimeArray,
                     b.isSpecialized,
                     b.isHeap,
                     b.isCounter,
                     b.counter ? std::int64_t{b.counter->set} : -1,
                     b.counter ? std::int64_t{b.counter->binding} : -1,
                     b.names.empty() ? "" : b.names.front().c_str()} {
    for (const auto& [module, descriptor] : b.declarations)
      variables.push_back(&modules[module][SPRY_VARIABLES_DESCRIPTORS][descriptor]);
  }

  std::vector<const VariableView*> variables;
};

struct EntryPointView : spry_entry_point {
  EntryPointView(const LayoutEntryPoint& entry, const EntryPointInterface& own)
      : spry_entry_point{entry.name.c_str(), entry.stage, entry.module, {}, {}},
        inputs(viewsOf(own.inputs)),
        outputs(viewsOf(own.outputs)) {
    for (std::size_t axis = 0; axis < std::size(workgroup_size); ++axis) {
      const SpecializableCount count = entry.workgroupSize ? (*entry.workgroupSize)[axis] : SpecializableCount();
      workgroup_size[axis] = orMinusOne(count.byDefault());
      workgroup_size_ids[axis] = orMinusOne(count.constantId);
    }
  }

  Variables inputs;
  Variables outputs;
};

struct RequirementView : spry_requirement {
  explicit RequirementView(const DeviceRequirement& requirement)
      : spry_requirement{requirement.name.c_str(), orMinusOne(requirement.capability)} {
    for (const Enabler& each : requirement.enablers)
      enablers.push_back({static_cast<spry_enabler_kind>(each.kind), each.name.data(), each.structure.data(),
                          each.value.data(), each.providers.data()});
  }

  std::vector<spry_enabler> enablers;
};

struct ProgramView {
  explicit ProgramView(ProgramInterface described) : whole(std::move(described)), problem(whole.problem) {
    const ProgramLayout& layout = whole.layout;
    for (const ModuleInterface& module : whole.modules) modules.push_back(viewOf(module));
    for (const LayoutSet& set : layout.sets) {
      for (const LayoutBinding& binding : set.bindings) bindings.emplace_back(set.set, binding, modules);
    }
    for (const auto& [stages, offset, size] : layout.pushConstantRanges) ranges.push_back({stages, offset, size});
    for (const VertexInput& input : layout.vertexInputs)
      vertexInputs.push_back({input.location, input.format, input.size, input.name.c_str(), input.semantic.c_str()});
    for (const auto& [constant, stages] : layout.specializationConstants)
      constants.push_back(
          {constant.id, constant.name.c_str(), constant.type.c_str(), constant.bits, constant.size, stages});
    for (const LayoutEntryPoint& entry : layout.entryPoints)
      entryPoints.emplace_back(entry, whole.modules[entry.module].entryPoints[entry.position]);
    for (const DeviceRequirement& requirement : layout.requirements) requirements.emplace_back(requirement);
  }

  const ProgramInterface whole;
  std::string problem;
  std::optional<std::string> hostText;
  std::vector<ModuleView> modules;
  std::vector<BindingView> bindings;
  std::vector<spry_push_constant_range> ranges;
  std::vector<spry_vertex_input> vertexInputs;
  std::vector<spry_specialization_constant> constants;
  std::vector<EntryPointView> entryPoints;
  std::vector<RequirementView> requirements;
};

}  // namespace spry::c_api

struct spry_program : spry::c_api::ProgramView {
  using ProgramView::ProgramView;
};

using namespace spry;
using namespace spry::c_api;

spry_program* spry_program_create(const spry_module_words* modules, size_t count) {
  return guarded([&] {
    std::vector<ModuleWords> converted;
    for (const spry_module_words& module : std::span(modules, count))
      converted.push_back({{module.words, module.word_count},
                           module.name ? module.name : "",
                           module.entry_point ? module.entry_point : ""});
    return new spry_program(describeProgram(converted));
  });
}

spry_program* spry_result_program(const spry_result* result) {
  return guarded([&] { return new spry_program(describeProgram(result->result.modules)); });
}

void spry_program_destroy(spry_program* program) { delete program; }

spry_program_status spry_program_get_status(const spry_program* program) {
  return static_cast<spry_program_status>(program->whole.status);
}

const char* spry_program_problem(const spry_program* program) { return program->problem.c_str(); }

const spry_binding* spry_program_binding(const spry_program* program, size_t index) {
  return elementAt(program->bindings, index);
}

const spry_push_constant_range* spry_program_push_constant_range(const spry_program* program, size_t index) {
  return elementAt(program->ranges, index);
}

const spry_vertex_input* spry_program_vertex_input(const spry_program* program, size_t index) {
  return elementAt(program->vertexInputs, index);
}

const spry_specialization_constant* spry_program_specialization_constant(const spry_program* program, size_t index) {
  return elementAt(program->constants, index);
}

const spry_entry_point* spry_program_entry_point(const spry_program* program, size_t index) {
  return elementAt(program->entryPoints, index);
}

const spry_requirement* spry_program_requirement(const spry_program* program, size_t index) {
  return elementAt(program->requirements, index);
}

const spry_variable* spry_program_variable(const spry_program* program, size_t module, spry_variable_list list,
                                           size_t index) {
  const ModuleView* lists = elementAt(program->modules, module);
  const Variables* variables = lists ? elementAt(*lists, static_cast<std::size_t>(list)) : nullptr;
  return variables ? elementAt(*variables, index) : nullptr;
}

const char* spry_program_host_structs(spry_program* program, spry_host_language language, const char* prefix) {
  if (static_cast<unsigned>(language) > SPRY_HOST_RUST || program->whole.status == ProgramStatus::BadModule)
    return nullptr;
  return guarded([&] {
    program->hostText = hostStructs(program->whole.modules, static_cast<HostLanguage>(language), prefix ? prefix : "",
                                    &program->problem);
    return program->hostText ? program->hostText->c_str() : nullptr;
  });
}

const spry_variable* spry_binding_variable(const spry_binding* binding, size_t index) {
  const auto* variable = elementAt(static_cast<const BindingView*>(binding)->variables, index);
  return variable ? *variable : nullptr;
}

const spry_variable* spry_entry_point_input(const spry_entry_point* entry, size_t index) {
  return elementAt(static_cast<const EntryPointView*>(entry)->inputs, index);
}

const spry_variable* spry_entry_point_output(const spry_entry_point* entry, size_t index) {
  return elementAt(static_cast<const EntryPointView*>(entry)->outputs, index);
}

const spry_enabler* spry_requirement_enabler(const spry_requirement* requirement, size_t index) {
  return elementAt(static_cast<const RequirementView*>(requirement)->enablers, index);
}

const spry_variable* spry_variable_member(const spry_variable* variable, size_t index) {
  return elementAt(static_cast<const VariableView*>(variable)->members, index);
}

const spry_dimension* spry_variable_dimension(const spry_variable* variable, size_t index) {
  return elementAt(static_cast<const VariableView*>(variable)->dimensions, index);
}
