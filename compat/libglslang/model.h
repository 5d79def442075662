// What stands behind glslang's classes.
//
// glslang takes options at each step, from `parse` through `link` to `GlslangToSpv`; spry takes them before it parses.
// So `parse` and `link` work with the options that the application's habits suggest, and their result answers for each
// later step that it fits. For a step that it does not fit, a `Shader` has recorded its text, options and includes, and
// the program is compiled again.
#pragma once

#include <memory>
#include <mutex>

#include "common/include_log.h"
#include "glslang/Public/ShaderLang.h"
#include "spry/compiler.h"

namespace spry::compat {

/// What is chosen after `link`.
struct Generation {
  bool operator==(const Generation&) const = default;

  bool addsLines = false;
  bool addsSymbols = false;
  bool addsSymbolSource = false;
  bool strips = false;
  bool isLibrary = false;
  /// Without one, HLSL is still made legal, but keeps all its resources.
  std::optional<Optimization> goal;
  /// Also for shaders that were parsed without a client.
  bool needsModule = false;
};

/// One run of the compiler, and all that it was asked for.
struct Run {
  struct Key {
    Generation generation;
    /// `EShReflectionOptions`.
    std::optional<int> reflection;
    bool isMapped = false;
    /// The sum of those of the shaders.
    int revision = 0;
    /// Those `EShMessages` that bear on linking.
    unsigned messages = 0;

    bool operator==(const Key&) const = default;
  };

  Key key;
  std::shared_ptr<const Result> result;

  /// Whether it has succeeded, and any warning is from `parse`, so that no later option can have caused it.
  bool isQuiet() const { return result && result->succeeded() && result->lateWarningCount == 0; }
};

class Gathering;

struct Shader {
  explicit Shader(EShLanguage language);

  /// Adds a string to the text.
  void append(std::string_view string, const char* stringName, bool isFirst);
  Source source(const Options* own = nullptr) const;
  std::size_t stageIndex() const { return static_cast<std::size_t>(stage); }
  /// Whether it has shifts or sets, which only `mapIO` applies.
  bool placesResources() const;

  /// Under which a program files it.
  Stage stage;
  /// By whose rules it is compiled.
  Stage rules;
  std::string text;
  /// That of the first string.
  std::optional<std::string> name;
  std::string fallbackName = std::string(Source().name);
  /// Without one, a GLSL entry point stays `main`.
  bool hasSourceEntryPoint = false;
  /// Whether the application has asked for the source in the debug information.
  bool quotesSource = false;
  Options options;
  IncludeLog includes;
  /// If set, it answers in place of the application's includer.
  IncludeCallback ownIncluder;
  /// Whether `parse` takes the answers that `preprocess` got, rather than asking again.
  bool remembersIncludes = false;
  /// A setter cannot fail, so `parse` and `link` report what it was given.
  std::string complaint;
  /// Counts changes, so that a program knows when its last result is stale.
  int revision = 0;

  bool isParsed = false;
  std::vector<Diagnostic> diagnostics;
  std::string log;
  std::string tree;
  /// What `parse` has made of it: a program of its own, or a part of a larger one.
  Run alone;
  std::shared_ptr<Gathering> gathering;
};

class Program {
 public:
  /// Has only the diagnostics that no earlier step of the program or its shaders had.
  struct Step {
    std::shared_ptr<const Result> result;
    std::vector<Diagnostic> diagnostics;
  };

  /// Threads may generate the stages of one program at the same time.
  Step generate(const Generation& generation);
  Step reflect(int options);
  /// For a step that only needs the messages.
  Step check();
  /// For the program of one shader that `parse` has. Nothing if the work has not served, as after an error.
  std::optional<Result> parseAhead(const IncludeCallback& includes) const;

  std::vector<std::shared_ptr<Shader>> shaders;
  EShMessages messages = EShMsgDefault;
  /// Whether shifts and sets apply.
  bool mapsIo = false;

 private:
  Run::Key keyFor(Generation generation, std::optional<int> reflection, bool withMapping) const;
  std::optional<Run::Key> likelyKey() const;
  Run finishParse();
  Run compileAnew(const Run::Key& key, const IncludeCallback& includes = nullptr) const;
  /// `fits` says whether a quiet run with another key will do.
  template <class Fits>
  Step answer(const Run::Key& key, Fits fits);

  std::mutex mutex_;
  Run last_;
  std::optional<int> reflection_;
  std::vector<Diagnostic> reported_;
};

Diagnostic errorSaying(std::string message);

/// As an info log.
std::string logOf(std::span<const Diagnostic> diagnostics, EShMessages messages);

}  // namespace spry::compat

class glslang::TIntermediate {
 public:
  std::shared_ptr<spry::compat::Program> program;
  spry::Stage stage;

  /// The first of its stage.
  const std::shared_ptr<spry::compat::Shader>& shader() const;
  /// The same, to be changed.
  spry::compat::Shader& edit() const;
};
