#include "lsp/project/document.h"

#include <algorithm>

#include "support/paths.h"

namespace spry::lsp {
namespace {

Setups operator+(Setups first, const Setups& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

const Check& Document::check() {
  const bool keepsSetup = projectVersion_ == project_.version();
  if (keepsSetup && !check_.isStale(files_)) return check_;
  ++checkCount_;
  projectVersion_ = project_.version();
  if (keepsSetup) check_.run(check_.setup(), files_);
  const SetupPointer setup = check_.setup();
  if (!keepsSetup || !check_.shader().reads(path_)) {
    runChosen();
  } else if (chosen_.empty() && setup->origin != Setup::Origin::Build && setup->path == path_ &&
             check_.errorsIn(path_) > 0) {
    // What has been typed may show that the guess was wrong.
    check_.runBest(project_.setupsOf(path_) + project_.setupsAloneOf(path_), path_, files_);
  }
  return check_;
}

void Document::runChosen() {
  for (const SetupPointer& setup : chosen_.empty() ? Setups() : permutations()) {
    if (labelOf(*setup) == chosen_) return check_.run(setup, files_);
  }
  // To find the hosts takes a look at every shader.
  const Setups own = project_.setupsOf(path_);
  if (own.empty() || !check_.runBest(own, path_, files_)) check_.runBest(permutations(), path_, files_);
}

Setups Document::permutations() {
  const Setups own = project_.setupsOf(path_);
  const bool isBuilt = !own.empty() && own.front()->origin == Setup::Origin::Build;
  return own + project_.hostsOf(path_) + (isBuilt ? Setups() : project_.setupsAloneOf(path_));
}

std::string Document::labelOf(const Setup& setup) const {
  if (setup.path == path_) return setup.label;
  const std::filesystem::path way = tool::pathOf(setup.path).lexically_relative(tool::pathOf(folderOf(path_)));
  return "in " + tool::nameOf(way) + ": " + setup.label;
}

bool Document::choose(const std::string& label) {
  if (!label.empty() &&
      std::ranges::none_of(permutations(), [&](const SetupPointer& setup) { return labelOf(*setup) == label; }))
    return false;
  chosen_ = label;
  reconsider();
  return true;
}

}  // namespace spry::lsp
