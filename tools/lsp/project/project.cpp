#include "lsp/project/project.h"

#include <algorithm>

#include "support/paths.h"
#include "support/usage_error.h"

namespace spry::lsp {
namespace {

namespace fs = std::filesystem;

// A root may be a whole home folder.
constexpr std::size_t kMostEntriesListed = 200'000;

void addShadersIn(const std::string& folder, bool descends, std::set<std::string>& paths) {
  std::error_code error;
  fs::recursive_directory_iterator entry(tool::pathOf(folder), fs::directory_options::skip_permission_denied, error);
  for (std::size_t count = 0; entry != fs::recursive_directory_iterator() && count < kMostEntriesListed;
       entry.increment(error), ++count) {
    const std::string name = tool::nameOf(entry->path().filename());
    if (!descends || name.starts_with('.') || name == "node_modules") entry.disable_recursion_pending();
    if (hasShaderSuffix(name) && entry->is_regular_file(error))
      paths.insert(canonicalPath(tool::nameOf(entry->path())));
  }
}

}  // namespace

void Project::addRoot(const std::string& folder) {
  roots_.insert(folder);
  refresh();
}

void Project::removeRoot(const std::string& folder) {
  roots_.erase(folder);
  refresh();
}

void Project::notice(const std::string& path, std::optional<SourceLanguage> language) {
  noticed_[path] = language;
  refresh();
}

// Empty if it is in none.
std::string Project::rootOf(const std::string& path) const {
  const auto root =
      std::ranges::find_if(roots_, [&](const std::string& each) { return path.starts_with(pathFrom(each, "")); });
  return root == roots_.end() ? "" : *root;
}

void Project::refresh() {
  shaderPaths_.reset();
  // By folder, so an outer one comes first, and the rules of an inner one win.
  std::map<std::string, std::vector<std::string>> found;
  const auto hasAny = [&](const std::string& folder) {
    const auto [entry, isNew] = found.try_emplace(folder);
    if (isNew) entry->second = configurationFilesIn(folder);
    return !entry->second.empty();
  };
  for (const std::string& root : roots_) hasAny(root);
  for (const auto& [path, language] : noticed_) {
    // Outside the roots, the nearest one is all that counts.
    const std::string root = rootOf(path);
    for (std::string folder = folderOf(path); folder != root && folder != folderOf(folder); folder = folderOf(folder)) {
      if (hasAny(folder) && root.empty()) break;
    }
  }
  std::vector<std::string> paths;
  for (const auto& [folder, own] : found) paths.insert(paths.end(), own.begin(), own.end());
  if (paths == configurationFiles_ && !configuration_.isStale(files_)) return;
  configurationFiles_ = std::move(paths);
  reported_.clear();
  configuration_ = Configuration(configurationFiles_, files_, problems_);
  ++version_;
}

void Project::report(const std::string& problem) {
  if (reported_.insert(problem).second) problems_.push_back(problem);
}

Setups Project::guess(const std::string& path, decltype(guessSetups)& how) {
  const TextPointer text = files_.read(path);
  if (!text) return {};
  Settings plain{rootOf(path).empty() ? folderOf(path) : rootOf(path)};
  if (const auto noticed = noticed_.find(path); noticed != noticed_.end() && !hasShaderSuffix(path))
    plain.language = noticed->second;
  Settings settings = plain;
  configuration_.applyRules(path, settings);
  try {
    return how(*text, settings, files_);
  } catch (const tool::UsageError& error) {
    report(pathFrom(settings.folder, "spry.json") + ": " + error.what());
    return how(*text, plain, files_);
  }
}

Setups Project::setupsOf(const std::string& path) {
  const auto rows = configuration_.rows().find(path);
  return rows != configuration_.rows().end() ? rows->second : guess(path, guessSetups);
}

Setups Project::setupsAloneOf(const std::string& path) { return guess(path, setupsAlone); }

const std::set<std::string>& Project::shaderPaths() {
  if (shaderPaths_) return *shaderPaths_;
  std::set<std::string> trees = roots_;
  for (const std::string& path : configurationFiles_) {
    if (rootOf(path).empty()) trees.insert(folderOf(path));
  }
  std::set<std::string> paths;
  std::set<std::string> folders;
  for (const auto& [path, language] : noticed_) {
    paths.insert(path);
    if (rootOf(path).empty()) folders.insert(folderOf(path));
  }
  for (const std::string& tree : trees) addShadersIn(tree, true, paths);
  for (const std::string& folder : folders) addShadersIn(folder, false, paths);
  for (const auto& [path, setups] : configuration_.rows()) paths.insert(path);
  return shaderPaths_.emplace(std::move(paths));
}

void Project::forEachShader(const std::function<bool(const Shader&)>& visit) {
  IncludeFollower follower(files_);
  for (const std::string& path : shaderPaths()) {
    Shader shader{setupsOf(path)};
    std::set<std::vector<std::string>> searches;
    for (const SetupPointer& setup : shader.setups) {
      if (searches.insert(setup->includeFolders).second) shader.reach.merge(follower.reachOf(*setup));
    }
    if (!shader.reach.empty() && !visit(shader)) return;
  }
}

Setups Project::hostsOf(const std::string& path) {
  std::vector<std::pair<std::tuple<Setup::Origin, std::size_t, bool>, SetupPointer>> ranked;
  forEachShader([&](const Shader& shader) {
    for (std::size_t i = 0; i < shader.setups.size() && shader.reach.contains(path); ++i) {
      const SetupPointer& setup = shader.setups[i];
      // One that the user has opened is likelier to be the one in mind.
      if (setup->path != path) ranked.push_back({{setup->origin, i, !files_.hasBuffer(setup->path)}, setup});
    }
    return true;
  });
  std::ranges::stable_sort(ranked, {}, [](const auto& host) { return host.first; });
  Setups hosts;
  for (auto& [rank, setup] : ranked) hosts.push_back(std::move(setup));
  return hosts;
}

}  // namespace spry::lsp
