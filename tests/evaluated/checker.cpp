#include "checker.h"

#include <algorithm>

#include "../differential/validator.h"
#include "evaluator.h"
#include "layout.h"
#include "printer.h"

namespace spry::test {
namespace {

constexpr std::uint32_t kPadding = 0xA5A5A5A5;

Job prepareJob(const Program& program) {
  Job job;
  job.buffers[0] = Words(kThreads, kPadding);
  for (const Variable* global : program.globals) {
    if (global->constantId)
      job.specializations[*global->constantId] =
          static_cast<std::uint32_t>(encode(global->initial[0], global->type->scalar));
    if (!global->isBuffer()) continue;
    const BufferLayout layout = layOut(global->type, global->storage, program.hasDxcLayout);
    Words& words = job.buffers[global->binding] = Words(layout.bytes / 4 + 1, kPadding);
    for (std::size_t i = 0; i < layout.slots.size(); ++i) {
      const Scalar scalar = global->type->leaves[i].scalar;
      // Any word but zero is true.

      writeSlot(words, layout.slots[i], encode(global->initial[i], scalar) << (scalar == Scalar::Bool ? i % 32 : 0));
    }
  }
  return job;
}

std::string describe(const std::string& what, std::uint64_t found, std::uint64_t expected) {
  return what + " is " + std::to_string(found) + ", not " + std::to_string(expected);
}

// Empty if all agrees.
std::string findMismatch(const Program& program, const Evaluator& evaluator, const Job& job, const Outcome& outcome) {
  for (const Variable* buffer : program.globals) {
    if (!buffer->isBuffer() || !buffer->isShared) continue;
    const auto written = outcome.find("set 0 binding " + std::to_string(buffer->binding));
    const Words& words = written != outcome.end() ? written->second : job.buffers.at(buffer->binding);
    const BufferLayout layout = layOut(buffer->type, buffer->storage, program.hasDxcLayout);
    for (std::uint32_t i = 0; i < buffer->type->size(); ++i) {
      const Memory::Cell& cell = evaluator.cellOf(buffer, i);
      const std::uint32_t bitCount = layout.slots[i].bitCount;
      const std::uint64_t expected = wrap(encode(cell.number, cell.leaf.scalar), Scalar::Uint64, bitCount);
      const std::uint64_t found = readSlot(words, layout.slots[i]);
      const bool areZeros = isReal(cell.leaf.scalar) && expected == 0 && found == std::uint64_t{1} << (bitCount - 1);
      const bool areTrue = cell.leaf.scalar == Scalar::Bool && expected != 0 && found != 0;
      if (cell.isKnown && found != expected && !areZeros && !areTrue)
        return describe("scalar " + std::to_string(i) + " of " + buffer->name, found, expected);
    }
  }
  for (std::uint32_t thread = 0; thread < kThreads; ++thread) {
    const std::uint64_t expected = evaluator.cellOf(program.digest, 0, thread).number;
    const std::uint32_t found = outcome.at("set 0 binding 0")[thread];
    if (found != expected) return describe("the digest of thread " + std::to_string(thread), found, expected);
  }
  return "";
}

Options optionsFor(const Program& program, Optimization goal) {
  Options options;
  options.target = Target::forVulkan(program.isForVulkan13 ? VulkanVersion::V1_3 : VulkanVersion::V1_1);
  options.debug.lines = options.debug.nonSemantic = program.hasDebugInformation;
  options.source.language = SourceLanguage::Hlsl;
  options.hlsl.version = program.is2021 ? HlslVersion::V2021 : HlslVersion::V2018;
  options.hlsl.dxcLayout = program.hasDxcLayout;
  options.hlsl.enable16BitTypes = program.has16Bits;
  options.optimizer.goal = goal;
  return options;
}

bool needsScalarLayout(const Diagnostic& warning) {
  return warning.message.find("scalarBlockLayout") != std::string::npos;
}

bool needsLegalizing(const Diagnostic& warning) {
  return !needsScalarLayout(warning) && warning.message.find("valid") != std::string::npos;
}

}  // namespace

std::optional<Failure> Checker::check(const Program& program) {
  Evaluator evaluator(program);
  for (const Statement* statement : program.main) evaluator.run(*statement);
  const std::string text = printProgram(program);
  Job job = prepareJob(program);
  for (const Optimization goal : {Optimization::Default, Optimization::None}) {
    const bool isUnoptimized = goal == Optimization::None;
    const std::string mode = isUnoptimized ? "with -Od, " : "";
    const Result result = compiler_.compile({text, Stage::Compute}, optionsFor(program, goal));
    const auto first = result.diagnostics.begin();
    const auto last = result.diagnostics.end();
    if (!result.succeeded()) {
      const Diagnostic& error =
          *std::find_if(first, last, [](const Diagnostic& each) { return each.severity == Severity::Error; });
      return Failure{mode + "spry refuses it with " + std::string(error.code), render(error)};
    }
    if (isUnoptimized && std::any_of(first, last, needsLegalizing)) continue;
    const Words& words = result.modules.front().words;
    const BlockRules rules = std::any_of(first, last, needsScalarLayout) ? BlockRules::Scalar : BlockRules::Relaxed;
    const std::string complaint = complaintAbout(words, Client::Vulkan, rules);
    if (!complaint.empty()) return Failure{mode + "the module is invalid", complaint};
    job.interface = describeModule(words).value();
    progress_.isInDriver = true;
    const Outcome outcome = run(device_, words, job);
    progress_.isInDriver = false;
    progress_.unoptimizedRuns += isUnoptimized ? 1 : 0;
    const std::string mismatch = findMismatch(program, evaluator, job, outcome);
    if (!mismatch.empty()) return Failure{mode + "the result is wrong", mismatch};
  }
  return std::nullopt;
}

}  // namespace spry::test
