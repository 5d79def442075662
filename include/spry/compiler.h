// Source and options in; SPIR-V and diagnostics out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spry/cache.h"
#include "spry/diagnostic.h"
#include "spry/options.h"
#include "spry/reflection.h"

namespace spry {

/// What it refers to needs to stay valid only during the call that takes them.
struct Source {
  std::string_view text{};
  Stage stage = Stage::Vertex;
  /// Appears in messages, and is the includer of the source's `#include` lines.
  std::string_view name = "0";
  /// For a program whose sources differ in their macros, language or entry point: these replace the call's options
  /// while this source is read, and while the module of the stage that it starts is written. The target, linking,
  /// reflection and the treatment of warnings go by the call's options.
  const Options* options = nullptr;
  /// If false, `stage` does not count. That is for HLSL whose entry points have stages of their own.
  bool hasStage = true;
};

struct Module {
  /// Of its first entry point.
  Stage stage = Stage::Vertex;
  std::vector<std::uint32_t> words;
  /// False if a warning says that the validator refuses it outright, which the options must allow.
  bool isValid = true;
};

enum class Status : std::uint8_t { Success, CompileFailed, LinkFailed };

struct Result {
  Status status = Status::Success;
  /// One for each stage, in pipeline order, or one for all the entry points of an HLSL source. Empty after any error.
  std::vector<Module> modules;
  std::vector<Diagnostic> diagnostics;
  /// Of a linked program, if `Options::reflection` asks for it.
  Reflection reflection;
  /// The output of `Compiler::preprocess`.
  std::string preprocessed;
  /// The typed tree of each source and then of each linked stage, if `Options::dumpTree` asks for it.
  std::string tree;
  /// The name of each file that was included, once.
  std::vector<std::string> includedFiles;
  /// After a success: how many of the last diagnostics came from linking and generating, and not from a source alone.
  std::size_t lateWarningCount = 0;

  bool succeeded() const { return status == Status::Success; }
};

/// Owns the working memory and keeps it between compiles, so reuse one for speed.
/// It serves one call at a time: use one for each thread.
class Compiler {
 public:
  Compiler();
  /// It takes its working memory from the cache for each call, so it costs next to nothing to make.
  explicit Compiler(const Cache& cache);
  Compiler(Compiler&& other) noexcept;
  Compiler& operator=(Compiler&& other) noexcept;
  ~Compiler();

  Result compile(const Source& source, const Options& options = {});
  Result compile(std::span<const Source> sources, const Options& options = {});

  /// Runs the preprocessor alone.
  Result preprocess(const Source& source, const Options& options = {});

 private:
  struct Memory;
  /// It has one of these.
  std::unique_ptr<Memory> memory_;
  std::shared_ptr<Cache::Pool> pool_;
};

/// A module in human-readable form.
std::string listing(std::span<const std::uint32_t> words);

/// spry's own version, as "major.minor.patch".
std::string_view version();

}  // namespace spry
