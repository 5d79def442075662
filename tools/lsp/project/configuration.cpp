#include "lsp/project/configuration.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/batch_file.h"
#include "support/paths.h"
#include "support/usage_error.h"

namespace spry::lsp {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using tool::UsageError;
using Words = std::vector<std::string>;

constexpr const char* kSettingsName = "spry.json";
constexpr std::string_view kRuleKeys[] = {"language", "dialect",        "stage",     "entryPoint",
                                          "defines",  "includeFolders", "arguments", "permutations"};

const json& listAt(const json& object, const std::string& key) {
  static const json kEmpty = json::array();
  if (object.contains(key) && !object[key].is_array()) throw UsageError('\'' + key + "' must be a list");
  return object.contains(key) ? object[key] : kEmpty;
}

Words stringsAt(const json& object, const std::string& key) {
  const json& list = listAt(object, key);
  if (!std::all_of(list.begin(), list.end(), [](const json& item) { return item.is_string(); }))
    throw UsageError('\'' + key + "' must be a list of strings");
  return list.get<Words>();
}

// Empty if it is not there.
std::string stringAt(const json& object, const std::string& key, const Words& choices = {}) {
  if (!object.contains(key)) return "";
  if (!object[key].is_string()) throw UsageError('\'' + key + "' must be a string");
  std::string value = object[key].get<std::string>();
  if (!choices.empty() && std::ranges::count(choices, value) == 0)
    throw UsageError('\'' + key + "' must be one of " + json(choices).dump());
  return value;
}

Words asDefines(Words defines) {
  std::erase(defines, "");
  for (std::string& define : defines) define.insert(0, "-D");
  return defines;
}

void checkKeys(const json& object, std::initializer_list<std::string_view> further) {
  if (!object.is_object()) throw UsageError("an object is expected, not " + std::string(object.type_name()));
  for (const auto& item : object.items()) {
    if (std::ranges::count(kRuleKeys, item.key()) + std::ranges::count(further, item.key()) == 0)
      throw UsageError('\'' + item.key() + "' is no setting");
  }
}

Settings settingsIn(const json& rule, const std::string& folder) {
  Settings settings{folder};
  if (const std::string language = stringAt(rule, "language", {"glsl", "hlsl"}); !language.empty())
    settings.language = language == "hlsl" ? SourceLanguage::Hlsl : SourceLanguage::Glsl;
  Words stages;
  for (int stage = 0; stage <= static_cast<int>(Stage::Mesh); ++stage)
    stages.emplace_back(stageSuffix(static_cast<Stage>(stage)));
  settings.stage = stageFromSuffix(stringAt(rule, "stage", stages));
  settings.dialect = stringAt(rule, "dialect", {"glslang", "glslc", "dxc"});
  settings.entryPoint = stringAt(rule, "entryPoint");
  settings.arguments = stringsAt(rule, "arguments");
  settings.definesAndFolders = asDefines(stringsAt(rule, "defines"));
  for (const std::string& path : stringsAt(rule, "includeFolders"))
    settings.definesAndFolders.push_back("-I" + pathFrom(folder, path));
  for (const json& permutation : listAt(rule, "permutations")) {
    if (stringAt(permutation, "name").empty() || permutation.size() != 1 + permutation.count("defines"))
      throw UsageError("each of 'permutations' has a 'name', and may have 'defines'");
    settings.permutations.emplace_back(stringAt(permutation, "name"), asDefines(stringsAt(permutation, "defines")));
  }
  return settings;
}

Words wordsOf(const std::string& command) {
  std::optional<Words> words = tool::splitWords(command);
  if (!words) throw UsageError("a quote is not closed in: " + command);
  return std::move(*words);
}

// Each is named by the words that not all of them have.
void label(std::vector<std::pair<Setup, Words>>& permutations) {
  std::map<std::string, std::size_t> counts;
  for (const auto& [setup, words] : permutations) {
    for (const std::string& word : std::set(words.begin(), words.end())) ++counts[word];
  }
  for (auto& [setup, words] : permutations) {
    setup.label = setup.stage ? stageName(*setup.stage) : "library";
    for (const std::string& word : words) setup.label += counts[word] < permutations.size() ? ' ' + word : "";
  }
}

}  // namespace

bool matchesGlob(std::string_view pattern, std::string_view path) {
  if (pattern.find('/') == std::string_view::npos) path.remove_prefix(path.rfind('/') + 1);
  // For each length, whether the pattern so far matches that much of the path.
  std::vector<char> fits(path.size() + 1);
  fits[0] = true;
  while (!pattern.empty()) {
    const std::string_view part = pattern.substr(0, pattern.starts_with("**/") ? 3 : pattern.starts_with("**") ? 2 : 1);
    pattern.remove_prefix(part.size());
    std::vector<char> next(fits.size());
    bool hasStarted = false;
    for (std::size_t i = 0; i < fits.size(); ++i) {
      const char last = i > 0 ? path[i - 1] : '/';
      hasStarted = fits[i] || (hasStarted && (part != "*" || last != '/'));
      next[i] = part == "**/"         ? fits[i] || (hasStarted && last == '/')
                : part.front() == '*' ? hasStarted
                                      : i > 0 && fits[i - 1] && (part == "?" ? last != '/' : last == part.front());
    }
    fits = std::move(next);
  }
  return fits.back();
}

std::vector<std::string> configurationFilesIn(const std::string& folder) {
  std::set<fs::path> folders{tool::pathOf(folder)};
  std::error_code error;
  for (fs::directory_iterator entry(tool::pathOf(folder), error); entry != fs::directory_iterator();
       entry.increment(error)) {
    const std::string name = tool::nameOf(entry->path().filename());
    if (name.starts_with("build") || name.starts_with("cmake-build") || name == "out") folders.insert(entry->path());
  }
  std::vector<std::string> paths;
  const auto consider = [&](const fs::path& path) {
    if (fs::is_regular_file(path, error)) paths.push_back(tool::nameOf(path));
  };
  consider(tool::pathOf(folder) / kSettingsName);
  for (const fs::path& each : folders) {
    for (const char* name : {"spry_commands.json", "compile_commands.json"}) consider(each / name);
  }
  return paths;
}

class Configuration::Reader {
 public:
  Reader(Configuration& configuration, Files& files, std::vector<std::string>& problems)
      : configuration_(configuration), files_(files), problems_(problems) {}

  void read(const std::string& path, bool hasSettings) {
    attempt(path, [&] {
      const TextPointer text = configuration_.readings_.read(files_, path);
      if (!text) throw UsageError("it cannot be read");
      hasSettings ? readSettings(json::parse(text->body(), nullptr, true, true), path) : readCommands(*text);
    });
  }

  void finish() {
    for (auto& [path, permutations] : permutations_) {
      label(permutations);
      for (auto& [setup, words] : permutations)
        configuration_.rows_[path].push_back(std::make_shared<Setup>(std::move(setup)));
    }
  }

 private:
  // A list may have thousands of rows with one fault, so each file gets one message.
  void attempt(const std::string& path, const std::function<void()>& work) {
    try {
      work();
    } catch (const std::exception& error) {
      if (faulty_.insert(path).second) problems_.push_back(path + ": " + error.what());
    }
  }

  void readSettings(const json& all, const std::string& path) {
    const std::string folder = folderOf(path);
    checkKeys(all, {"$schema", "commands", "commandFiles", "shaders"});
    configuration_.rules_.push_back({{}, settingsIn(all, folder)});
    for (const json& rule : listAt(all, "shaders")) {
      checkKeys(rule, {"files"});
      if (stringsAt(rule, "files").empty()) throw UsageError("each of 'shaders' needs 'files'");
      configuration_.rules_.push_back({stringsAt(rule, "files"), settingsIn(rule, folder)});
    }
    for (const std::string& command : stringsAt(all, "commands")) {
      const CommandLine line{folder, wordsOf(command)};
      if (!compilesShaders(line)) throw UsageError("a command must be one of spry, glslang, glslc or dxc: " + command);
      add(line, path);
    }
    for (const std::string& list : stringsAt(all, "commandFiles")) read(pathFrom(folder, list), false);
  }

  // An array of entries, or entries one after another as in a log.
  void readCommands(const Text& text) {
    const auto readEntry = [&](const json& entry) {
      const CommandLine line{pathFrom(folderOf(text.path()), stringAt(entry, "directory")),
                             entry.contains("arguments")
                                 ? stringsAt(entry, "arguments")
                                 : tool::splitWords(stringAt(entry, "command")).value_or(Words())};
      if (compilesShaders(line)) add(line, text.path());
    };
    for (std::istringstream stream(*text.bytes()); !(stream >> std::ws).eof();) {
      json value;
      stream >> value;
      value.is_array() ? void(std::for_each(value.begin(), value.end(), readEntry)) : readEntry(value);
    }
  }

  void add(const CommandLine& line, const std::string& origin) {
    attempt(origin, [&] {
      for (const CommandLine& row : rowsOf(line, files_, configuration_.readings_))
        attempt(origin, [&] { addRow(row); });
    });
  }

  void addRow(const CommandLine& row) {
    const Words words = settingWordsOf(row);
    if (!seen_.insert({row.folder, words}).second) return;
    for (Setup& setup : setupsOf(row, files_, configuration_.readings_)) {
      const std::string path = setup.path;
      permutations_[path].emplace_back(std::move(setup), words);
    }
  }

  Configuration& configuration_;
  Files& files_;
  std::vector<std::string>& problems_;
  std::set<std::string> faulty_;
  std::set<CommandLine> seen_;
  std::map<std::string, std::vector<std::pair<Setup, Words>>> permutations_;
};

Configuration::Configuration(const std::vector<std::string>& paths, Files& files, std::vector<std::string>& problems) {
  Reader reader(*this, files, problems);
  for (const std::string& path : paths) reader.read(path, fileNameOf(path) == kSettingsName);
  reader.finish();
}

void Configuration::applyRules(const std::string& path, Settings& settings) const {
  for (const auto& [patterns, own] : rules_) {
    const std::string prefix = pathFrom(own.folder, "");
    const auto matches = [&](const std::string& pattern) {
      return matchesGlob(pattern, std::string_view(path).substr(prefix.size()));
    };
    if (!path.starts_with(prefix) || (!patterns.empty() && std::ranges::none_of(patterns, matches))) continue;
    settings.folder = own.folder;
    if (own.language) settings.language = own.language;
    if (own.stage) settings.stage = own.stage;
    if (!own.dialect.empty()) settings.dialect = own.dialect;
    if (!own.entryPoint.empty()) settings.entryPoint = own.entryPoint;
    if (!own.permutations.empty()) settings.permutations = own.permutations;
    std::ranges::copy(own.arguments, std::back_inserter(settings.arguments));
    std::ranges::copy(own.definesAndFolders, std::back_inserter(settings.definesAndFolders));
  }
}

}  // namespace spry::lsp
