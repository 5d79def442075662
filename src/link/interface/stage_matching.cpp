#include "link/interface/stage_matching.h"

#include <algorithm>
#include <map>

#include "link/common/footprint.h"
#include "link/common/stage_io.h"
#include "link/merge/array_lengths.h"
#include "link/merge/declaration_match.h"
#include "tree/io_layout.h"

namespace spry::link {
namespace {

std::string describeStage(const EntryPoint& entry) { return format("the {} stage", stageName(entry.stage)); }

// Each stage of a ray tracing pipeline has a shader record of its own.
bool isSharedByStages(const Variable& variable) {
  return variable.qualifiers.isUniformOrBuffer() && !variable.qualifiers.has(Flag::ShaderRecord) &&
         !isBuiltin(variable);
}

void matchUniforms(const Context& context, Stages stages) {
  std::map<LinkKey, std::pair<Variable*, const Unit*>> firsts;
  std::vector<Variable*> distinct;
  // What a late stage teaches the first declaration reaches the stages between them in the second round.
  for (int round = 0; round < 2 && !context.hasErrors(); ++round) {
    for (const Unit* stage : stages) {
      for (Variable* global : stage->globals) {
        if (!isSharedByStages(*global)) continue;
        const auto [entry, isNew] = firsts.try_emplace(linkKeyOf(*global), global, stage);
        const auto [first, itsStage] = entry->second;
        if (isNew) distinct.push_back(global);
        if (first != global) matchDeclarations(context, *stage, *global, *first, describeStage(itsStage->entry()));
      }
    }
  }
  checkMemberNames(context, *stages.back(), distinct);
  if (!context.options.relaxedVulkan.enabled) checkOverlaps(context, stages.back()->entry(), distinct);
}

std::string_view findLayoutMismatch(const Declaration& input, const Declaration& output) {
  if (input.qualifiers.has(Flag::Patch) != output.qualifiers.has(Flag::Patch)) return keywordOf(Flag::Patch);
  const NumberMap<Layout>& in = input.qualifiers.layout;
  const NumberMap<Layout>& out = output.qualifiers.layout;
  if (!in.has(Layout::Location) || !out.has(Layout::Location)) return "";
  for (const Layout key : {Layout::Location, Layout::Component}) {
    if (in[key] != out[key]) return keywordOf(key);
  }
  return "";
}

std::string describeMismatch(const Boundary& boundary, const Variable& input, const Variable& output) {
  std::string_view qualifier = findLayoutMismatch(input, output);
  if (!qualifier.empty()) return format("the {} qualifier differs", qualifier);
  std::string mismatch = describeTypeMismatch(interfaceType(input, boundary.consumer.stage),
                                              interfaceType(output, boundary.producer.stage));
  if (!mismatch.empty()) return mismatch;
  const std::span<Member> members = blockMembers(input);
  for (std::size_t i = 0; i < members.size(); ++i) {
    qualifier = findLayoutMismatch(members[i], blockMembers(output)[i]);
    if (!qualifier.empty()) return format("the {} qualifier of the member '{}' differs", qualifier, members[i].name);
  }
  return "";
}

// Later versions let the input's qualifiers decide.
void checkOldQualifierRules(const Context& context, const EntryPoint& consumer, const Variable& input,
                            const Variable& output) {
  const Language& language = consumer.unit->language;
  Flags compared;
  if (!language.atLeast(440, 310)) compared |= {Flag::Flat, Flag::NoPerspective};
  if (!language.atLeast(0, 300)) compared |= Flag::Invariant;
  for (const Flag flag : compared) {
    if (input.qualifiers.has(flag) == output.qualifiers.has(flag)) continue;
    context.report(consumer, subjectOf(input), Problem::InterfaceQualifierMismatch, keywordOf(flag));
  }
}

// Where both have locations, those decide which output an input reads, whatever the names are.
bool isFedByAnother(const Boundary& boundary, const Variable& input, const Variable& namesake) {
  const auto feeds = [&](const Variable* output) { return boundary.overlap(*output, input); };
  return !footprintsOf(boundary.producer, namesake).empty() && !feeds(&namesake) &&
         std::ranges::any_of(boundary.producer.globals(), feeds);
}

void matchInterface(const Context& context, const Boundary& boundary) {
  for (const Variable* input : boundary.consumer.globals()) {
    const Variable* output = input->qualifiers.storage == Storage::Input ? boundary.findNamesake(*input) : nullptr;
    if (!output || isFedByAnother(boundary, *input, *output)) continue;
    const std::string mismatch = isBuiltin(*input) ? "" : describeMismatch(boundary, *input, *output);
    if (!mismatch.empty()) {
      context.report(boundary.consumer, subjectOf(*input), Problem::InterfaceMismatch, describeStage(boundary.producer),
                     mismatch);
      context.noteOther(output->location);
      continue;
    }
    shareLengths(interfaceType(*input, boundary.consumer.stage), interfaceType(*output, boundary.producer.stage));
    if (!isBuiltin(*input)) checkOldQualifierRules(context, boundary.consumer, *input, *output);
  }
}

}  // namespace

void matchStages(const Context& context, Stages stages) {
  matchUniforms(context, stages);
  for (const Boundary& boundary : boundariesOf(stages)) matchInterface(context, boundary);
}

}  // namespace spry::link
