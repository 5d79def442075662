#include "lsp/project/searches.h"

#include <algorithm>

namespace spry::lsp {
namespace {

using Interest = ide::Search::Interest;

constexpr std::size_t kMostSymbols = 500;
constexpr int kMostTriesForFile = 4;

bool holds(std::string_view text, std::string_view query) {
  const auto isAlike = [](char a, char b) { return (a | 0x20) == (b | 0x20); };
  return query.empty() || std::search(text.begin(), text.end(), query.begin(), query.end(), isAlike) != text.end();
}

void addMatches(const std::string& file, const std::string& container, const std::vector<ide::Symbol>& symbols,
                const std::string& query, std::vector<SymbolIndex::Match>& matches) {
  for (const ide::Symbol& symbol : symbols) {
    if (holds(symbol.name, query)) matches.push_back({file, container, &symbol});
    addMatches(file, symbol.name, symbol.children, query, matches);
  }
}

bool isGuessed(const Project::Shader& shader) { return shader.setups.front()->origin != Setup::Origin::Build; }

}  // namespace

ProjectSearch::ProjectSearch(ide::Search search, SetupPointer start, Project& project, Files& files,
                             Heartbeat heartbeat)
    : search_(std::move(search)), files_(files), heartbeat_(std::move(heartbeat)), compiled_{std::move(start)} {
  for (const ide::Search::Occurrence& occurrence : search_.occurrences())
    filesWithOccurrences_.insert(occurrence.span.file);
  const auto isSettled = [&](const std::string& file) { return search_.interestIn(file) == Interest::None; };
  if (search_.isLocal() && std::ranges::all_of(filesWithOccurrences_, isSettled)) return;
  std::vector<Project::Shader> others;
  project.forEachShader([&](const Project::Shader& shader) {
    others.push_back(shader);
    return true;
  });
  // A shader may bring in a further file, and so concern one that was passed over.
  for (auto next = others.end();
       (next = std::stable_partition(others.begin(), others.end(),
                                     [&](const auto& shader) { return !isConcerned(shader); })) != others.end();
       others.erase(next, others.end())) {
    for (const Project::Shader& shader : std::span(next, others.end())) follow(concerned_.emplace_back(shader));
  }
}

bool ProjectSearch::isConcerned(const Project::Shader& shader) const {
  return std::ranges::any_of(filesWithOccurrences_,
                             [&](const std::string& file) { return shader.reach.contains(file); });
}

Interest ProjectSearch::interestIn(const Project::Shader& shader) const {
  Interest most = Interest::None;
  for (const std::string& file : shader.reach) {
    const Interest interest = search_.interestIn(file);
    if (interest > most && files_.read(file)->hasWord(search_.name())) most = interest;
  }
  return most;
}

void ProjectSearch::follow(const Project::Shader& shader) {
  for (const SetupPointer& setup : shader.setups) {
    const Interest interest = interestIn(shader);
    const bool isFirst = setup == shader.setups.front();
    if (interest == Interest::None || (!(isFirst && interest == Interest::Unread) && --triesLeft_ < 0)) return;
    heartbeat_();
    check_.runBest(isGuessed(shader) ? shader.setups : Setups{setup}, setup->path, files_);
    if (search_.add(check_.shader())) compiled_.push_back(check_.setup());
    for (const ide::Search::Occurrence& occurrence : search_.occurrences())
      filesWithOccurrences_.insert(occurrence.span.file);
    if (isGuessed(shader)) return;
  }
}

std::string ProjectSearch::objection(const std::string& newName) {
  std::string reason = search_.obstacle();
  // A file that has the new name already may clash with it, though it has nothing to change.
  std::set<std::string> withNewName;
  std::vector<Setups> toTry;
  for (const SetupPointer& setup : compiled_) toTry.push_back({setup});
  for (const Project::Shader& shader : search_.isLocal() ? std::span<Project::Shader>() : concerned_) {
    const std::size_t before = withNewName.size();
    for (const std::string& file : shader.reach) {
      if (!withNewName.contains(file) && files_.read(file)->hasWord(newName)) withNewName.insert(file);
    }
    if (withNewName.size() > before) toTry.push_back(shader.setups);
  }
  for (auto setups = toTry.begin(); setups != toTry.end() && reason.empty(); ++setups) {
    heartbeat_();
    check_.runBest(*setups, setups->front()->path, files_);
    reason = search_.objection(check_.shader(), newName);
  }
  return reason;
}

std::vector<std::string> ProjectSearch::unreadFiles() const {
  std::set<std::string> unread;
  for (const Project::Shader& shader : concerned_) {
    for (const std::string& file : shader.reach) {
      if (search_.interestIn(file) == Interest::Unread && files_.read(file)->hasWord(search_.name()))
        unread.insert(file);
    }
  }
  return {unread.begin(), unread.end()};
}

std::vector<SymbolIndex::Match> SymbolIndex::find(const std::string& query, Project& project, Files& files,
                                                  const Heartbeat& heartbeat) {
  std::vector<Match> matches;
  std::set<std::string> done;
  Check check;
  project.forEachShader([&](const Project::Shader& shader) {
    heartbeat();
    bool isCompiled = false;
    for (const std::string& file : shader.reach) {
      if (done.contains(file)) continue;
      Entry& entry = entries_[file];
      if (entry.text != files.read(file)) entry = {files.read(file)};
      if (!entry.symbols && holds(entry.text->body(), query) && entry.tries++ < kMostTriesForFile) {
        if (!std::exchange(isCompiled, true)) check.runBest(shader.setups, shader.setups.front()->path, files);
        if (!check.shader().reads(file)) continue;
        entry.symbols = check.shader().outline(file);
      }
      done.insert(file);
      if (entry.symbols) addMatches(file, "", *entry.symbols, query, matches);
    }
    return matches.size() < kMostSymbols;
  });
  return matches;
}

}  // namespace spry::lsp
