// Questions that reach through all the shaders of a project. An engine has thousands, so one is compiled only if the
// text of its files says that it could add to the answer.
#pragma once

#include "lsp/project/project.h"

namespace spry::lsp {

/// Is called between compiles, and throws to end the work.
using Heartbeat = std::function<void()>;

class ProjectSearch {
 public:
  /// `search` has been through the shader of `start`.
  ProjectSearch(ide::Search search, SetupPointer start, Project& project, Files& files, Heartbeat heartbeat);

  const ide::Search& found() const { return search_; }
  /// Why it cannot get this name; empty if it can.
  std::string objection(const std::string& newName);
  /// The files that have the name, and that shaders include only in branches which none of them takes.
  std::vector<std::string> unreadFiles() const;

 private:
  bool isConcerned(const Project::Shader& shader) const;
  ide::Search::Interest interestIn(const Project::Shader& shader) const;
  void follow(const Project::Shader& shader);

  ide::Search search_;
  Files& files_;
  Heartbeat heartbeat_;
  Check check_;
  std::vector<Project::Shader> concerned_;
  Setups compiled_;
  std::set<std::string> filesWithOccurrences_;
  /// For further permutations, which may compile what the first leaves out.
  int triesLeft_ = 200;
};

class SymbolIndex {
 public:
  struct Match {
    std::string file;
    std::string container;
    const ide::Symbol* symbol;
  };

  /// Those whose names hold the query, in any letter case. They last until the next call.
  std::vector<Match> find(const std::string& query, Project& project, Files& files, const Heartbeat& heartbeat);

 private:
  struct Entry {
    TextPointer text;
    std::optional<std::vector<ide::Symbol>> symbols{};
    int tries = 0;
  };

  std::map<std::string, Entry> entries_;
};

}  // namespace spry::lsp
