// Shaders that one thread has parsed in a row, kept in one linker on the guess that they make a program.
#pragma once

#include "libglslang/model.h"
#include "spry/linker.h"

namespace spry::compat {

class Gathering {
 public:
  Gathering() = default;
  Gathering(const Gathering&) = delete;
  Gathering& operator=(const Gathering&) = delete;
  ~Gathering();

  /// Parses the shader into the thread's gathering, or into a new one if that has its stage. Nothing after an error.
  static std::optional<Result> add(Shader& shader, const Run::Key& key, const IncludeCallback& includes);

  /// Nothing unless these are just its shaders, unchanged, and were parsed with what the key asks for.
  std::optional<Result> link(std::span<const std::shared_ptr<Shader>> shaders, const Run::Key& key);

 private:
  struct Member {
    Stage stage;
    /// As for a program of its own.
    Run::Key key;
  };

  std::optional<Linker> lendFor(Stage stage, const Target& target);
  bool has(const Shader& shader, const Run::Key& key) const;

  /// Another thread may link what this one has parsed.
  std::mutex mutex_;
  /// Absent while it is lent, after an error, and once a program has asked for it.
  std::optional<Linker> linker_;
  Target target_;
  std::vector<Member> members_;
};

}  // namespace spry::compat
