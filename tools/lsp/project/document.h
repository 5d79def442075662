// An open file, with the compile that answers questions about it.
#pragma once

#include "lsp/project/project.h"

namespace spry::lsp {

class Document {
 public:
  Document(std::string path, Project& project, Files& files)
      : path_(std::move(path)), project_(project), files_(files) {}

  const std::string& path() const { return path_; }
  TextPointer text() const { return files_.read(path_); }

  /// Compiles again if anything that it was made from has changed.
  const Check& check();
  /// It grows with each such compile.
  int checkCount() const { return checkCount_; }

  /// Its own, then those of the shaders that include it.
  Setups permutations();
  /// With the name of the shader, for a header.
  std::string labelOf(const Setup& setup) const;
  /// Returns whether there is one with this label. An empty label leaves the choice to the server again.
  bool choose(const std::string& label);
  /// A guess is made afresh, which is too slow for every key.
  void reconsider() { projectVersion_.reset(); }

 private:
  void runChosen();

  std::string path_;
  Project& project_;
  Files& files_;
  Check check_;
  int checkCount_ = 0;
  std::optional<int> projectVersion_;
  std::string chosen_;
};

}  // namespace spry::lsp
