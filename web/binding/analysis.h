// A shader that is kept for an editor's questions.
#pragma once

#include <map>
#include <tuple>

#include "job.h"
#include "spry/ide.h"
#include "units.h"

namespace spry::web {

class Analysis {
 public:
  explicit Analysis(Job job);
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;

  void replyWithResult() const { web::replyWithResult(shader_.result(), job_.command); }

  /// As JSON. Offsets count units of UTF-16, both ways. `text` is the new name for a rename.
  std::string answer(std::string_view question, const std::string& file, std::size_t offset,
                     std::string_view text) const;

 private:
  const Options& optionsThatRemember();

  Job job_;
  /// Questions read the source again, and must see the same files.
  std::map<std::tuple<std::string, std::string, bool>, std::optional<IncludedFile>> included_;
  std::map<std::string, Units, std::less<>> units_;
  ide::Shader shader_;
};

}  // namespace spry::web
