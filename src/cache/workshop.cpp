#include "cache/workshop.h"

#include <algorithm>

#include "driver/compiler.h"
#include "preprocess/script_reader.h"
#include "sema/flow_warnings.h"

namespace spry {
namespace {

// Lets a source be read twice, while the host hears each request once.
class IncludeRecorder {
 public:
  explicit IncludeRecorder(const IncludeCallback& host) : host_(host) {}

  std::optional<IncludedFile> answer(const IncludeRequest& request) {
    if (next_ == answers_.size()) {
      std::optional<IncludedFile> file = host_(request);
      if (file && !file->sharedText) file->sharedText = std::make_shared<std::string>(std::exchange(file->text, {}));
      answers_.emplace_back(std::move(file), *request.failureReason);
    }
    *request.failureReason = answers_[next_].second;
    return answers_[next_++].first;
  }
  void rewind() { next_ = 0; }

 private:
  const IncludeCallback& host_;
  std::vector<std::pair<std::optional<IncludedFile>, std::string>> answers_;
  std::size_t next_ = 0;
};

}  // namespace

// Keeping passages takes time, which a source that shares nothing would not get back.
bool Workshop::mayShare(std::span<const Source> sources, const Options& options) {
  constexpr std::size_t kBeginning = 8192;
  if (sources.size() != 1 || sources[0].options || options.target.client == Client::None || options.dumpTree ||
      options.dumpBuiltins || !options.source.laterStrings.empty())
    return false;
  const std::string_view text = sources[0].text;
  const auto hasInclude = [](std::string_view part) { return part.find("#include") != std::string_view::npos; };
  if (hasInclude(text) || hasInclude(options.source.preamble)) return true;
  if (text.size() < kBeginning) return false;
  const std::uint32_t hash = hashText(text.substr(0, kBeginning));
  return std::exchange(beginnings_[hashSlot(hash, beginnings_.size())], hash) == hash;
}

Result Workshop::compile(std::span<const Source> sources, const Options& options, std::size_t limit) {
  if (!mayShare(sources, options)) return plain_.compileAndForget(sources, options);
  IncludeRecorder includes(options.source.include);
  Options recorded = options;
  if (options.source.include)
    recorded.source.include = [&](const IncludeRequest& request) { return includes.answer(request); };
  if (tryCompile(sources[0], recorded, limit)) return std::move(result_);
  includes.rewind();
  return plain_.compileAndForget(sources, recorded);
}

bool Workshop::tryCompile(const Source& source, const Options& options, std::size_t limit) {
  DefaultFloatEnvironment environment;
  bool hasSucceeded = false;
  try {
    if (!stock_) stock_ = std::make_unique<Stock>();
    const std::uint32_t namesBefore = stock_->names.count();
    hasSucceeded = runPipeline(source, options_ = withHostIncludes(options, environment), limit);
    stock_->mostNames = std::max(stock_->mostNames, stock_->names.count() - namesBefore);
  } catch (const CompileAborted&) {
    // The compile from nothing reports it.
  } catch (const std::bad_alloc&) {
    limit = 0;
  }
  tidy(limit);
  return hasSucceeded;
}

bool Workshop::runPipeline(const Source& source, const Options& options, std::size_t limit) {
  result_ = {};
  arena_.reset();
  textArena_.reset();
  stock_->locations.beginCompile();
  Workspace& workspace = workspace_.emplace(arena_, textArena_, stock_->names, stock_->locations, result_.diagnostics);
  Diagnostics& diagnostics = workspace.diagnostics;
  configureDiagnostics(diagnostics, {&source, 1}, options);
  diagnostics.enterStage(source.stage);

  Language ofDirectives = languageOf(source, options, options.target);
  Preprocessor preprocessor(workspace, ofDirectives, options.source, source.name, source.text);
  const Language language = ofDirectives;
  const Location start = preprocessor.versionLocation();
  // A warning about the version line would come before those of the front end's own start.
  if (!result_.diagnostics.empty()) return false;
  std::optional<Script> script = ScriptReader(preprocessor, stock_->passages, result_.diagnostics).read();
  if (!script) return false;
  script_ = std::move(*script);
  std::vector<Diagnostic> fromDirectives = std::exchange(result_.diagnostics, {});

  Route route = stock_->checkpoints.plan({options, language, start}, script_);
  const Checkpoint* saved = route.start ? &**route.start : nullptr;
  if (saved) arena_.restore(saved->arena);
  Parse& state = saved ? parse_.emplace(*saved->parse)
                       : parse_.emplace(workspace, options, language, start, script_, result_.diagnostics);
  if (saved) state.resume(workspace, language, start);
  parse(route, state, workspace, limit);
  // Past the limit on warnings, their order decides which are given.
  if (diagnostics.hasErrors() || fromDirectives.size() + result_.diagnostics.size() >= capacity::kErrors) return false;
  result_.diagnostics = state.feed.interleave(std::move(fromDirectives), std::move(result_.diagnostics));

  warnAboutFlow(state.unit, diagnostics);
  linkAndGenerate(std::array{&state.unit}, options, workspace, state.tree, result_);
  completeResult(workspace, result_);
  return !diagnostics.hasErrors();
}

void Workshop::parse(Route& route, Parse& parse, Workspace& workspace, std::size_t limit) {
  if (route.start) tally.reusedTokens += parse.feed.tokensRead();
  while (parse.parseNext()) {
    if (workspace.diagnostics.hasErrors()) return;
    const std::size_t tokensRead = parse.feed.tokensRead();
    route.boundaries[parse.feed.stepsBegun() - 1] = static_cast<std::uint32_t>(tokensRead);
    if (tokensRead == route.saveAt)
      stock_->checkpoints.save(route, script_, parse, workspace, limit - std::min(limit, bytesBesideCheckpoints()));
  }
  tally.tokens += parse.feed.tokensRead();
  stock_->checkpoints.learn(route);
  workspace.diagnostics.follow(nullptr);
  parse.finish();
}

// Nothing is freed alone but checkpoints. So once half of the stock is of no more use, all of it goes.
void Workshop::tidy(std::size_t limit) {
  constexpr std::size_t kSpareBytes = std::size_t{1} << 20;
  constexpr std::uint32_t kSpareNames = 16'384;
  parse_.reset();
  workspace_.reset();
  options_.source.include = nullptr;
  if (!stock_) return;
  const std::size_t fixed = bytesBesideCheckpoints();
  const Stock& stock = *stock_;
  if (fixed > limit || stock.locations.isExhausted() || stock.checkpoints.hasTooManySettings() ||
      stock.names.count() > kSpareNames + 2 * stock.mostNames ||
      2 * stock.passages.wastedBytes() > kSpareBytes + stock.passages.bytes() + stock.checkpoints.bytes())
    return stock_.reset();
  stock_->checkpoints.shrinkTo(limit - fixed);
}

std::size_t Workshop::bytesBesideCheckpoints() const {
  const std::size_t working = sizeof(Workshop) + plain_.heldBytes() + arena_.heldBytes() + textArena_.heldBytes();
  return working + (stock_ ? stock_->nameArena.heldBytes() + stock_->locations.bytes() + stock_->passages.bytes() : 0);
}

std::size_t Workshop::bytes() const { return bytesBesideCheckpoints() + (stock_ ? stock_->checkpoints.bytes() : 0); }

}  // namespace spry
