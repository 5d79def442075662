// How inputs and outputs take up locations and transform feedback buffers.
#pragma once

#include "spry/target.h"
#include "tree/block_layout.h"

namespace spry {

/// Whether the variable's outermost array dimension counts vertices or primitives, rather than being part of its data.
bool isPerVertexArray(const Qualifiers& qualifiers, Stage stage);

/// The type of the data for one vertex.
const Type* interfaceType(const Declaration& variable, Stage stage);

/// In OpenGL, a vertex input of any vector type takes one location.
enum class WideVectors : std::uint8_t { TakeTwo, TakeOne };

std::uint32_t locationCount(const Type* type, WideVectors wide = WideVectors::TakeTwo);
/// For a declaration that may be `perviewNV`, or have such members: all views share their locations.
std::uint32_t locationCount(const Declaration& owner, const Type* type, WideVectors wide = WideVectors::TakeTwo);
std::uint32_t uniformLocationCount(const Type* type);

/// The number of elements in all dimensions. One without a length counts as 1.
std::uint32_t flattenedLength(const Type* type);

Extent measureXfb(const Type* type);

/// The number of vertices in a geometry shader's input primitive.
std::uint32_t verticesOf(spv::ExecutionMode primitive);

}  // namespace spry
