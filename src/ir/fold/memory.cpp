#include "ir/fold/memory.h"

namespace spry::ir {

bool isReadOnly(Module& module, const Node& root) {
  const Node& type = module.typeOf(root);
  switch (module.storageOf(root)) {
    case StorageClass::UniformConstant:
    case StorageClass::PushConstant:
    case StorageClass::Input:
    case StorageClass::ShaderRecordBufferKHR: return true;
    case StorageClass::Uniform: return !type.has(Mark::BufferBlock);
    default: return false;
  }
}

bool isSynchronized(Module& module, Id pointer) {
  const Node& root = module.rootOf(pointer);
  const Node& type = module.typeOf(root);
  // An untyped pointer does not tell what its memory was declared as.
  if (root.has(Mark::Synchronized) || type.has(Mark::Synchronized) || type.op == Op::TypeUntypedPointerKHR) return true;
  if (!module.hasSynchronizedMemory) return false;
  // A handle or an address is what the variable that held it says.
  const Node& source = root.op == Op::Load ? module.rootOf(root[0]) : root;
  if (source.has(Mark::Synchronized)) return true;
  // Until a resource has been led back to its variable, it may be any.
  const bool isResource = type.has(Mark::HoldsHandle) && (type.op != Op::TypePointer || !module.isOwn(root));
  return isResource && (source.op != Op::Variable || module.isOwn(source));
}

KnownMemory::Entry& KnownMemory::entryOf(Node& pointer) {
  if (!pointers_.has(pointer)) {
    pointers_.set(pointer, entries_.size());
    entries_.emplace_back();
  }
  return entries_[pointer.note];
}

Word& KnownMemory::lastWriteTo(Node& root) {
  if (root.op == Op::Variable && module_.isOwn(root)) return entryOf(root).writtenAt;
  const StorageClass storage = module_.storageOf(root);
  if (storage == StorageClass::Workgroup) return workgroupWrittenAt_;
  return storage == StorageClass::Output ? outputWrittenAt_ : restWrittenAt_;
}

Id KnownMemory::valueAt(Node& pointer) {
  if (!pointers_.has(pointer)) return 0;
  const Entry entry = entries_[pointer.note];
  if (!scopes_.isOpen(entry.scope)) return 0;
  Node& root = module_.rootOf(pointer.id);
  return isReadOnly(module_, root) || entry.time >= std::max(forgottenAt_, lastWriteTo(root)) ? entry.value : 0;
}

void KnownMemory::noteRead(Node& pointer, Id value) {
  Entry& entry = entryOf(pointer);
  entry = {value, time_, scopes_.current(), entry.writtenAt};
}

void KnownMemory::noteWrite(Node& pointer, Id value) {
  lastWriteTo(module_.rootOf(pointer.id)) = ++time_;
  noteRead(pointer, value);
}

}  // namespace spry::ir
