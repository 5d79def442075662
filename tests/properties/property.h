// A property makes a shader from a seed, and throws `std::runtime_error` if something about it does not hold.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "spry/compiler.h"

namespace spry::test {

/// Leaves the shader in `text`, for the report of a failure.
using Property = std::function<void(std::uint32_t seed, std::string& text)>;

/// The front end and the optimizer fold an expression to what the device makes of it.
Property foldingAgreesWithExecution();

/// A block's layout is valid, is the reference's, and is the one that reflection reports.
Property layoutIsValid();

/// What the host writes into a block's generated struct is what a shader reads. The Rust for it compiles.
Property hostStructsMatch();

inline void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

/// Throws unless it succeeds.
Result compileOrThrow(const Source& source, const Options& options);

}  // namespace spry::test
