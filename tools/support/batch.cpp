#include "support/batch.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <system_error>
#include <thread>

#include "support/batch_file.h"
#include "support/batch_session.h"
#include "support/files.h"
#include "support/numbers.h"
#include "support/platform.h"
#include "support/usage_error.h"

namespace spry::tool {
namespace {

constexpr std::size_t kCacheBytesPerThread = std::size_t{96} << 20;

std::size_t threadCount(std::string_view text) {
  constexpr std::size_t kMostThreads = 1024;
  const std::size_t count = parseNumber(text).value_or(0);
  if (count >= 1 && count <= kMostThreads) return count;
  throw UsageError("-j: expected a number of threads from 1 to 1024, not '" + std::string(text) + "'");
}

std::size_t cacheSize(std::string_view text) {
  const std::optional<std::uint32_t> count = parseNumber(text);
  if (!count) throw UsageError("--cache-size: expected a number of MiB, not '" + std::string(text) + "'");
  return std::min<std::size_t>(*count, SIZE_MAX >> 20) << 20;
}

std::string readBatchFile(const std::string& path, Session& session) {
  std::optional<std::string> text = path == "-" ? session.readStandardInput() : session.read(path);
  if (!text) throw UsageError(path + ": unable to open the batch file: " + lastError());
  if (text->find('\0') != std::string::npos)
    throw UsageError(path + ": the batch file has zero bytes; if it is encoded as UTF-16, save it as UTF-8");
  if (text->size() == kMostInputBytes)
    throw UsageError(path + ": the batch file reaches the limit of " + std::to_string(kMostInputBytes >> 20) + " MiB");
  return std::move(*text);
}

// A line on the terminal that counts the rows.
class Progress {
 public:
  Progress(Session& session, std::size_t total) : session_(session), total_(total) {}

  void advance() {
    constexpr std::chrono::milliseconds kInterval(50);
    ++done_;
    const auto now = std::chrono::steady_clock::now();
    if (!isWanted_ || (isShown_ && now - shownAt_ < kInterval)) return;
    session_.print(Stream::Error, "\r[" + std::to_string(done_) + '/' + std::to_string(total_) + ']');
    isShown_ = true;
    shownAt_ = now;
  }

  void erase() {
    if (isShown_) session_.print(Stream::Error, "\r\x1b[K");
    isShown_ = false;
  }

 private:
  Session& session_;
  const bool isWanted_ = terminalStyle(Stream::Error).has_value();
  const std::size_t total_;
  std::size_t done_ = 0;
  bool isShown_ = false;
  std::chrono::steady_clock::time_point shownAt_;
};

class Batch {
 public:
  Batch(const Program& program, const BatchRequest& request, Session& session)
      : program_(program),
        request_(request),
        session_(session),
        text_(readBatchFile(*request.file, session)),
        rows_(splitRows(text_)),
        progress_(session, rows_.size()) {}

  int run() {
    std::vector<std::thread> helpers;
    try {
      while (helpers.size() + 1 < std::min(request_.threads, rows_.size())) helpers.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
      // The threads that did start do all the rows.
    }
    work();
    for (std::thread& helper : helpers) helper.join();
    progress_.erase();
    writePostponed();
    if (failures_ > 0)
      program_.printError(session_, std::to_string(failures_) + " of " + std::to_string(rows_.size()) + " rows failed");
    return status_;
  }

 private:
  void work() {
    BatchSession session(files_, request_.cacheBytes == 0U ? Compiler() : Compiler(cache_));
    for (std::size_t index = nextToRun_++; index < rows_.size(); index = nextToRun_++) {
      session.beginRow(index);
      const int status = runRow(rows_[index], session);
      finishRow(index, status, session.endRow());
    }
  }

  void writePostponed() {
    files_.addInputs(session_.inputs());
    files_.writePostponed([&](std::size_t index, const WriteError& error) {
      program_.printError(session_, placeOf(rows_[index]) + ": cannot write '" + error.path + "': " + error.what());
      status_ = std::max(status_, 1);
      ++failures_;
    });
  }

  std::string placeOf(const Row& row) const { return *request_.file + ':' + std::to_string(row.line); }

  int runRow(const Row& row, Session& session) const {
    std::vector<const char*> arguments = request_.commonArguments;
    const std::optional<std::vector<std::string>> words = splitWords(row.text);
    for (std::size_t i = 0; words && i < words->size(); ++i) arguments.push_back((*words)[i].c_str());
    const int status = !words ? 1 : program_.runGuarded(arguments, session);
    // Permutations of one source have messages that look alike.
    if (status != 0) {
      program_.printError(session, placeOf(row) + (!words ? ": a quote is not closed" : ": this row failed"));
    }
    return status;
  }

  // Prints all that no unfinished row comes before.
  void finishRow(std::size_t index, int status, Transcript transcript) {
    const std::lock_guard lock(mutex_);
    status_ = std::max(status_, status);
    failures_ += status != 0;
    waiting_[index] = std::move(transcript);
    for (; waiting_.contains(nextToPrint_); ++nextToPrint_) {
      for (const auto& [stream, text] : waiting_[nextToPrint_]) {
        progress_.erase();
        session_.print(stream, text);
      }
      waiting_.erase(nextToPrint_);
    }
    progress_.advance();
  }

  const Program& program_;
  const BatchRequest& request_;
  Session& session_;
  const std::string text_;
  const std::vector<Row> rows_;
  SharedFiles files_;
  const Cache cache_{request_.cacheBytes.value_or(kCacheBytesPerThread * request_.threads)};
  std::atomic<std::size_t> nextToRun_ = 0;

  /// Guards `session_` and all that follows.
  std::mutex mutex_;
  std::map<std::size_t, Transcript> waiting_;
  std::size_t nextToPrint_ = 0;
  std::size_t failures_ = 0;
  int status_ = 0;
  Progress progress_;
};

}  // namespace

BatchRequest parseBatchRequest(Arguments arguments) {
  BatchRequest request;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string_view argument = arguments[i];
    const auto next = [&] {
      if (++i == arguments.size()) throw UsageError(std::string(argument) + ": needs a value");
      return arguments[i];
    };
    if (argument == "--batch") {
      if (request.file) throw UsageError("--batch: takes only one file");
      request.file = next();
    } else if (argument == "--cache-size") {
      request.cacheBytes = cacheSize(next());
    } else if (argument.starts_with("-j")) {
      request.threads = threadCount(argument == "-j" ? next() : argument.substr(2));
    } else {
      request.commonArguments.push_back(arguments[i]);
    }
  }
  if (!request.file) throw UsageError("--batch: needs a value");
  return request;
}

bool asksForBatch(Arguments arguments) {
  return std::ranges::any_of(arguments, [](std::string_view argument) { return argument == "--batch"; });
}

int runBatch(const Program& program, Arguments arguments, Session& session) {
  const BatchRequest request = parseBatchRequest(arguments);
  platform::expectLastingHeap();
  return Batch(program, request, session).run();
}

}  // namespace spry::tool
