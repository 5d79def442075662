// What stands behind glslang's classes.
//
// glslang keeps a tree from `parse` through `link` to `GlslangToSpv`; spry compiles in one call. So a `Shader` records
// its text, options and includes, and a step compiles from the start unless an earlier one has done its work. To bring
// that about, `parse` and `link` go all the way, as the application's habits suggest. If that gives no message, it
// answers for each step on the way.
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
  /// `EShReflectionOptions`.
  std::optional<int> reflection;
};

/// One run of the compiler, and all that it was asked for.
struct Run {
  struct Key {
    Generation generation;
    bool isMapped = false;
    /// The sum of those of the shaders.
    int revision = 0;
    /// Those `EShMessages` that bear on linking.
    unsigned messages = 0;

    bool operator==(const Key&) const = default;
  };

  Key key;
  std::shared_ptr<const Result> result;

  bool isSilent() const { return result && result->succeeded() && result->diagnostics.empty(); }
};

struct Shader {
  explicit Shader(EShLanguage language);

  /// Adds a string to the text.
  void append(std::string_view string, const char* stringName, bool isFirst);
  Source source(const Options* own = nullptr) const;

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
  /// What `parse` has made of it as a program of its own.
  Run alone;
};

class Program {
 public:
  /// Has only the diagnostics that no earlier step of the program or its shaders had.
  struct Step {
    std::shared_ptr<const Result> result;
    std::vector<Diagnostic> diagnostics;
  };

  /// Threads may generate the stages of one program at the same time.
  Step compile(const Generation& generation);
  /// For a step that only needs the messages.
  Step check();
  /// Compiles what a later step is likely to ask for. Without `includes`, the shaders' logs answer.
  Run runAhead(const IncludeCallback& includes = nullptr) const;

  std::vector<std::shared_ptr<Shader>> shaders;
  EShMessages messages = EShMsgDefault;
  /// Whether shifts and sets apply.
  bool mapsIo = false;

 private:
  void adoptRunOfParse();
  Run::Key keyFor(Generation generation, bool withMapping) const;
  Result compileAnew(const Run::Key& key, const IncludeCallback& includes) const;
  Options optionsFor(const Shader& shader, const Run::Key& key) const;

  std::mutex mutex_;
  Run last_;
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
