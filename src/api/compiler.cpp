#include <memory>

#include "base/float_environment.h"
#include "cache/pool.h"
#include "driver/analysis.h"
#include "spirv/listing.h"
#include "spry/compiler.h"

namespace spry {

Cache::Cache(std::size_t limit) : pool_(std::make_shared<Pool>(limit)) {}

Cache::Statistics Cache::statistics() const { return pool_->statistics(); }

struct Compiler::Memory {
  Analysis analysis;
};

Compiler::Compiler() : memory_(std::make_unique<Memory>()) {}
Compiler::Compiler(const Cache& cache) : pool_(cache.pool_) {}
Compiler::Compiler(Compiler&& other) noexcept = default;
Compiler& Compiler::operator=(Compiler&& other) noexcept = default;
Compiler::~Compiler() = default;

Result Compiler::compile(const Source& source, const Options& options) {
  return compile(std::span(&source, 1), options);
}

Result Compiler::compile(std::span<const Source> sources, const Options& options) {
  return pool_ ? pool_->compile(sources, options) : memory_->analysis.compileAndForget(sources, options);
}

Result Compiler::preprocess(const Source& source, const Options& options) {
  return pool_ ? pool_->preprocess(source, options) : memory_->analysis.preprocessAndForget(source, options);
}

std::string listing(std::span<const std::uint32_t> words) {
  // Even a hash table computes with floats.
  const DefaultFloatEnvironment environment;
  return spv::listing(words);
}

}  // namespace spry
