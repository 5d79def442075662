// What stands behind glslang's classes.
//
// glslang keeps a tree from `parse` through `link` to `GlslangToSpv`; spry compiles in one call. So a `Shader` records
// its text, options and includes, and each later step compiles again from the start, unless nothing has changed.
#pragma once

#include <memory>
#include <mutex>

#include "common/include_log.h"
#include "common/stand_in_options.h"
#include "glslang/Public/ShaderLang.h"
#include "spry/compiler.h"

namespace spry::compat {

/// The strings of a `TShader` as one text.
class JoinedText {
 public:
  void append(std::string_view piece, const char* name);
  const std::string& text() const { return text_; }
  /// Null if the first string has none.
  const char* name() const;
  /// Makes a line of the whole a line of its string. Returns whether it is a line of this text.
  bool relocate(Position& position) const;

 private:
  struct Piece {
    std::optional<std::string> name;
    int firstLine;
  };

  std::string text_;
  std::vector<Piece> pieces_;
  /// By line, from 1.
  std::vector<std::size_t> lineStarts_{0, 0};
};

struct Shader {
  explicit Shader(EShLanguage language) : stage(static_cast<Stage>(language)) { setStandInDefaults(options); }

  Source source(const Options& chosen) const;

  Stage stage;
  JoinedText text;
  std::string fallbackName = std::string(Source().name);
  Options options;
  IncludeLog includes;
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
};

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

class Program {
 public:
  /// Has only the diagnostics that no earlier step of the program or its shaders had.
  struct Step {
    std::shared_ptr<const Result> result;
    std::vector<Diagnostic> diagnostics;
  };

  /// Threads may generate the stages of one program at the same time.
  Step compile(Generation generation);

  std::vector<std::shared_ptr<Shader>> shaders;
  EShMessages messages = EShMsgDefault;
  /// Whether shifts and sets apply.
  bool mapsIo = false;

 private:
  Result compileAnew(const Generation& generation) const;
  Options optionsFor(const Shader& shader, const Generation& generation) const;

  std::mutex mutex_;
  std::shared_ptr<const Result> last_;
  std::tuple<Generation, bool, int> lastKey_;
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
