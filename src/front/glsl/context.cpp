#include "front/glsl/context.h"

#include <algorithm>

#include "spry/options.h"

namespace spry::glsl {

Context::Context(Workspace& workspace, Tree& sharedTree, const Options& compileOptions, Unit& target)
    : FrontEndContext(workspace, sharedTree, compileOptions, target),
      limits(compileOptions.limits),
      scopes(workspace.arena),
      functions(workspace.arena),
      records(workspace.arena) {
  defaults.uniform.packing = language.makesSpirv() ? Packing::Std140 : Packing::Shared;
  defaults.buffer.packing = language.makesSpirv() ? Packing::Std430 : Packing::Shared;
  defaults.shared.packing = Packing::Std430;
  defaults.uniform.matrixOrder = defaults.buffer.matrixOrder = defaults.shared.matrixOrder = MatrixOrder::ColumnMajor;
  defaults.output.layout.set(Layout::XfbBuffer, 0);
  if (stage() == Stage::Geometry) defaults.output.layout.set(Layout::Stream, 0);
}

bool Context::isInEntryPoint() const { return flow.function && flow.function->name.text() == options.sourceEntryPoint; }

Subroutine& subroutineOf(Context& context, const Type* type) {
  return *std::find_if(context.functions.subroutines.begin(), context.functions.subroutines.end(),
                       [type](const Subroutine& known) { return known.type == type; });
}

}  // namespace spry::glsl
