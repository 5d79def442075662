#include "spry/linker.h"

#include "driver/analysis.h"

namespace spry {

struct Linker::Memory {
  Analysis analysis;
};

Linker::Linker() : memory_(std::make_unique<Memory>()) {}
Linker::Linker(Linker&& other) noexcept = default;
Linker& Linker::operator=(Linker&& other) noexcept = default;
Linker::~Linker() = default;

Result Linker::add(const Source& source, const Options& options) { return memory_->analysis.add(source, options); }

Result Linker::link(const Options& options) { return memory_->analysis.linkAndForget(options); }

void Linker::clear() { memory_->analysis.clear(); }

}  // namespace spry
