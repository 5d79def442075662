// What JavaScript calls. Each call takes the list of texts, and returns a `Verdict`.
#include "analysis.h"
#include "host.h"
#include "spry/interface_json.h"

namespace spry::web {
namespace {

using Texts = std::vector<std::string>;

/// After `Refused`, the last reply says why.
enum class Verdict : int { Done, Refused, OutOfMemory };

template <class Work>
Verdict guarded(Work work) try {
  work(takeTexts());
  return Verdict::Done;
} catch (const std::bad_alloc&) {
  return Verdict::OutOfMemory;
} catch (const std::exception& error) {
  reply(error.what());
  return Verdict::Refused;
}

Compiler& sharedCompiler() {
  static Compiler compiler;
  return compiler;
}

std::map<int, Analysis> analyses;

std::vector<std::uint32_t> wordsOf(const std::string& bytes) {
  if (bytes.size() % sizeof(std::uint32_t) != 0) throw tool::UsageError("a module's size is a multiple of four bytes");
  std::vector<std::uint32_t> words(bytes.size() / sizeof(std::uint32_t));
  std::ranges::copy(bytes, reinterpret_cast<char*>(words.data()));
  return words;
}

ProgramInterface describe(std::span<const std::string> binaries) {
  std::vector<Module> modules;
  for (const std::string& bytes : binaries) modules.push_back({.words = wordsOf(bytes)});
  ProgramInterface program = describeProgram(modules);
  if (program.status == ProgramStatus::BadModule) throw tool::UsageError(program.problem);
  return program;
}

}  // namespace

SPRY_EXPORT("version") Verdict callVersion() {
  return guarded([](const Texts&) { reply(version()); });
}

SPRY_EXPORT("compile") Verdict callCompile(std::size_t flagCount) {
  return guarded([&](Texts texts) {
    const Job job = readJob(std::move(texts), flagCount);
    std::vector<Source> sources;
    for (const tool::Input& input : job.inputs) sources.push_back(input.source());
    replyWithResult(sharedCompiler().compile(sources, job.command.options), job.command);
  });
}

SPRY_EXPORT("preprocess") Verdict callPreprocess(std::size_t flagCount) {
  return guarded([&](Texts texts) {
    const Job job = readJob(std::move(texts), flagCount);
    replyWithResult(sharedCompiler().preprocess(job.inputs.at(0).source(), job.command.options), job.command);
  });
}

SPRY_EXPORT("listing") Verdict callListing() {
  return guarded([](const Texts& texts) { reply(listing(wordsOf(texts.at(0)))); });
}

SPRY_EXPORT("reflect") Verdict callReflect() {
  return guarded([](const Texts& texts) { reply(tool::programAsJson(describe(texts), {})); });
}

/// The texts are the prefix and the modules.
SPRY_EXPORT("hostStructs") Verdict callHostStructs(bool isRust) {
  return guarded([&](const Texts& texts) {
    std::string problem;
    const std::optional<std::string> text =
        hostStructs(describe(std::span(texts).subspan(1)).modules, isRust ? HostLanguage::Rust : HostLanguage::C,
                    texts[0], &problem);
    if (!text) throw tool::UsageError(problem);
    reply(*text);
  });
}

SPRY_EXPORT("analyze") Verdict callAnalyze(std::size_t flagCount, int key) {
  return guarded([&](Texts texts) {
    analyses.try_emplace(key, readJob(std::move(texts), flagCount)).first->second.replyWithResult();
  });
}

/// The texts are the question, the file and a new name.
SPRY_EXPORT("ask") Verdict callAsk(int key, std::size_t offset) {
  return guarded(
      [&](const Texts& texts) { reply(analyses.at(key).answer(texts.at(0), texts.at(1), offset, texts.at(2))); });
}

SPRY_EXPORT("forget") Verdict callForget(int key) {
  return guarded([&](const Texts&) { analyses.erase(key); });
}

}  // namespace spry::web
