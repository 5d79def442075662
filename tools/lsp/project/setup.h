// One way to compile one file: a row of the build, or a guess.
#pragma once

#include <set>

#include "lsp/project/files.h"
#include "support/includes.h"

namespace spry::lsp {

struct Setup {
  enum class Origin {
    Build,
    Guess,
    /// It has no entry point, as a header has none.
    Alone,
  };

  /// As the build spells it, which decides where its includes are looked for.
  std::string writtenPath;
  Options options;
  std::optional<Stage> stage;
  std::vector<std::string> includeFolders;
  tool::Nearby nearby = tool::Nearby::AllIncluders;
  Origin origin = Origin::Build;
  std::string path = canonicalPath(writtenPath);
  /// Tells it from the other permutations of the file.
  std::string label{};
  /// A guess does not move on to it, which would hide the errors of the first permutation.
  bool isOnlyOnRequest = false;
};

using SetupPointer = std::shared_ptr<const Setup>;
using Setups = std::vector<SetupPointer>;

/// Follows `#include` lines without compiling. It remembers where each led, so it is for one look at a project.
class IncludeFollower {
 public:
  explicit IncludeFollower(Files& files) : files_(files) {}

  /// The files that it would read if every branch were taken, with its own.
  std::set<std::string> reachOf(const Setup& setup);

 private:
  /// By the file that has the lines.
  using Headers = std::map<const Text*, std::vector<TextPointer>>;

  void addReach(const Text& text, int depth, const IncludeCallback& include, Headers& known,
                std::set<std::string>& reach);

  Files& files_;
  /// By the folder of the source, and the include folders.
  std::map<std::pair<std::string, std::vector<std::string>>, Headers> headers_;
};

/// A setup, compiled.
class Check {
 public:
  void run(SetupPointer setup, Files& files);
  bool isStale(Files& files) const { return !shader_ || readings_->areStale(files); }

  /// Null until it has run.
  const SetupPointer& setup() const { return setup_; }
  const ide::Shader& shader() const { return *shader_; }
  /// Those that are in the file, or in one that it includes.
  std::vector<ide::Finding> findingsFor(const std::string& path) const;
  std::size_t errorsIn(const std::string& path) const;

  /// Runs the first that reads the file, and is the build's or finds no error in it. Among shaders that include it and
  /// are not open, it looks on for one that compiles more of it. If none is fit, it runs the one that finds the fewest
  /// errors, and returns false.
  bool runBest(const Setups& candidates, const std::string& path, Files& files);

 private:
  SetupPointer setup_;
  std::shared_ptr<Readings> readings_;
  std::optional<ide::Shader> shader_;
};

}  // namespace spry::lsp
