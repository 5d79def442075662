// What must hold for all the project's own shaders. `SPRY_SEEDS=N` looks at N times as many places.
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "marked.h"
#include "spry/reflection.h"

namespace spry::ide {
namespace {

namespace fs = std::filesystem;

std::string textOf(const fs::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

struct Sample {
  std::string name;
  std::string text;
  Stage stage;
  Options options;

  Source source(std::string_view other) const { return {other, stage, name}; }
};

// Those that compile with plain options.
std::vector<Sample> samplesIn(std::initializer_list<const char*> folders) {
  std::set<fs::path> paths;
  for (const char* folder : folders) paths.insert(fs::recursive_directory_iterator(fs::path(SPRY_ROOT) / folder), {});
  std::vector<Sample> samples;
  Compiler compiler;
  for (const fs::path& path : paths) {
    const bool isHlsl = path.extension() == ".hlsl";
    const std::optional<Stage> stage = stageFromSuffix((isHlsl ? path.stem() : path).extension().string().erase(0, 1));
    if (!stage || fs::file_size(path) > 20'000) continue;
    Sample sample{path.string(), textOf(path), *stage, isHlsl ? hlsl() : glsl()};
    if (sample.text.find("dxc") == std::string::npos) sample.options.hlsl = {.version = HlslVersion::V2021};
    sample.options.source.include = [](const IncludeRequest& request) {
      const fs::path header = fs::path(request.includer).parent_path() / request.path;
      return std::optional(IncludedFile{header.string(), textOf(header)});
    };
    if (compiler.compile(sample.source(sample.text), sample.options).succeeded()) samples.push_back(std::move(sample));
  }
  return samples;
}

std::vector<Sample> programs() { return samplesIn({"bench/shaders", "bench/hlsl", "tests/execution"}); }

std::size_t scaled(std::size_t count) {
  const char* seeds = std::getenv("SPRY_SEEDS");
  return count * (seeds ? std::strtoul(seeds, nullptr, 10) : 1);
}

void askEverything(const Shader& shader, Cursor cursor, std::size_t size) {
  const Completions completions = shader.complete(cursor, 20);
  EXPECT_EQ(completions.replaced.end, cursor.offset);
  EXPECT_LE(completions.replaced.start, cursor.offset);
  EXPECT_LE(shader.hover(cursor).value_or(Hover{}).range.end, size);
  const CallHelp help = shader.helpWithCall(cursor).value_or(CallHelp{{{}}});
  EXPECT_LT(help.activeSignature, help.signatures.size());
  EXPECT_LE(shader.definitions(cursor).size(), shader.declarations(cursor).size() + 1);
  if (const std::optional<Search> search = Search::at(shader, cursor)) {
    EXPECT_FALSE(search->occurrences().empty());
  }
}

TEST(Properties, HalfTypedCodeGetsAnswersAndTheCompilersDiagnostics) {
  std::mt19937 random(1);
  Compiler compiler;
  const auto rendered = [](const Result& result) {
    return texts(result.diagnostics, [](const Diagnostic& each) { return render(each); });
  };
  for (const Sample& sample : programs()) {
    for (std::size_t round = 0; round < scaled(3); ++round) {
      const std::size_t cut = random() % sample.text.size();
      const std::string text =
          std::string(sample.text).erase(cut, random() % 2 == 0 ? std::string::npos : random() % 40);
      SCOPED_TRACE(sample.name + " cut at " + std::to_string(cut));
      const Shader shader(sample.source(text), sample.options);
      EXPECT_EQ(rendered(shader.result()), rendered(compiler.compile(sample.source(text), sample.options)));
      EXPECT_EQ(shader.findings().size(), shader.result().diagnostics.size());
      for (const std::size_t offset : {cut, random() % (text.size() + 1), random() % (text.size() + 1)})
        askEverything(shader, {sample.name, offset}, text.size());
      for (const Symbol& symbol : shader.outline(sample.name))
        EXPECT_TRUE(symbol.range.start <= symbol.nameRange.start && symbol.nameRange.end <= symbol.range.end);
      for (const InlayHint& hint : shader.hints(sample.name)) EXPECT_LE(hint.offset, text.size());
      for (const Fold& fold : foldsOf(text)) EXPECT_LE(fold.range.start, fold.range.end);
    }
  }
}

TEST(Properties, RenamingALocalLeavesTheModuleAsItWas) {
  std::mt19937 random(2);
  Compiler compiler;
  std::size_t count = 0;
  for (Sample sample : programs()) {
    sample.options.debug.strip = true;
    const Shader shader(sample.source(sample.text), sample.options);
    std::vector<NameToken> names = shader.names(sample.name);
    std::erase_if(names, [](const NameToken& name) { return !name.declares || name.kind > Kind::Parameter; });
    std::shuffle(names.begin(), names.end(), random);
    names.resize(std::min(names.size(), scaled(5)));
    for (const NameToken& name : names) {
      const Search search = Search::at(shader, {sample.name, name.range.start}).value();
      if (!search.isLocal()) continue;
      SCOPED_TRACE(sample.name + ": " + search.name());
      EXPECT_EQ(search.obstacle() + search.objection(shader, "renamed_"), "");
      std::string text = sample.text;
      const std::vector<Edit> edits = search.edits("renamed_");
      for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit)
        text.replace(edit->span.range.start, search.name().size(), edit->text);
      EXPECT_NE(text, sample.text);
      const Result result = compiler.compile(sample.source(text), sample.options);
      EXPECT_TRUE(result.succeeded() && result.modules[0].words == shader.result().modules[0].words);
      ++count;
    }
  }
  EXPECT_GT(count, 100U);
}

using Numbers = std::set<std::pair<std::string, std::uint64_t>>;

void addOffsets(const InterfaceVariable& whole, Numbers& offsets) {
  for (const InterfaceVariable& member : whole.members) {
    if (member.offset) offsets.emplace(member.name, *member.offset);
    addOffsets(member, offsets);
  }
}

// Of the names in `stated` that hover knows at all.
std::size_t expectAmong(const Numbers& stated, const Numbers& shown) {
  std::size_t count = 0;
  for (const auto& [name, number] : stated) {
    const auto first = shown.lower_bound({name, 0});
    if (first == shown.end() || first->first != name) continue;
    EXPECT_TRUE(shown.contains({name, number})) << name << " has " << number << ", not " << first->second;
    ++count;
  }
  return count;
}

TEST(Properties, PlacementsAreThoseOfTheModule) {
  std::size_t count = 0;
  for (const Sample& sample : samplesIn({"bench", "tests/execution", "tests/cases"})) {
    SCOPED_TRACE(sample.name);
    const Shader shader(sample.source(sample.text), sample.options);
    Numbers shownOffsets;
    Numbers shownBindings;
    for (const NameToken& name : shader.names(sample.name)) {
      if (!name.declares || (name.kind != Kind::Member && name.kind != Kind::Variable)) continue;
      const std::string word = sample.text.substr(name.range.start, name.range.end - name.range.start);
      for (const Placement& placement : shader.hover({sample.name, name.range.start}).value_or(Hover{}).placements) {
        if (placement.offset) shownOffsets.emplace(word, *placement.offset);
        if (placement.binding && !placement.offset)
          shownBindings.emplace(word, std::uint64_t{placement.set.value()} << 32 | *placement.binding);
      }
    }
    Numbers offsets;
    Numbers bindings;
    const ModuleInterface module = describeModule(shader.result().modules[0].words).value();
    for (const InterfaceVariable& block : module.pushConstants) addOffsets(block, offsets);
    for (const Descriptor& descriptor : module.descriptors) {
      const InterfaceVariable& variable = descriptor.variable;
      addOffsets(variable, offsets);
      if (variable.set && variable.binding)
        bindings.emplace(variable.name, std::uint64_t{*variable.set} << 32 | *variable.binding);
    }
    count += expectAmong(offsets, shownOffsets) + expectAmong(bindings, shownBindings);
  }
  EXPECT_GT(count, 500U);
}

}  // namespace
}  // namespace spry::ide
