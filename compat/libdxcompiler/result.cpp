#include "libdxcompiler/result.h"

#include <algorithm>
#include <array>

#include "libdxcompiler/blobs.h"
#include "libdxcompiler/object.h"

namespace spry::compat::dxc {
namespace {

class Result final : public Object<IDxcResult> {
 public:
  Result(HRESULT status, Output primary, Output messages)
      : status_(status), outputs_{keep(std::move(primary)), keep(std::move(messages))} {}

  HRESULT GetStatus(HRESULT* status) override {
    if (!status) return E_POINTER;
    *status = status_;
    return S_OK;
  }

  HRESULT GetResult(IDxcBlob** blob) override { return GetOutput(PrimaryOutput(), IID_PPV_ARGS(blob), nullptr); }
  HRESULT GetErrorBuffer(IDxcBlobEncoding** messages) override {
    return GetOutput(DXC_OUT_ERRORS, IID_PPV_ARGS(messages), nullptr);
  }
  BOOL HasOutput(DXC_OUT_KIND kind) override { return std::ranges::count(outputs_, kind, &Kept::kind) > 0; }

  HRESULT GetOutput(DXC_OUT_KIND kind, REFIID id, void** output, IDxcBlobWide** name) override {
    const Kept* found = HasOutput(kind) ? &*std::ranges::find(outputs_, kind, &Kept::kind) : nullptr;
    if (name) handOut(name, [&] { return found && found->file ? newWideBlob(*found->file) : nullptr; });
    return handOut(id, output, [&] { return found ? found->blob : nullptr; });
  }

  UINT32 GetNumOutputs() override { return static_cast<UINT32>(outputs_.size()); }
  DXC_OUT_KIND GetOutputByIndex(UINT32 index) override {
    return index < outputs_.size() ? outputs_[index].kind : DXC_OUT_NONE;
  }
  DXC_OUT_KIND PrimaryOutput() override { return outputs_[0].kind; }

 private:
  struct Kept {
    DXC_OUT_KIND kind;
    CComPtr<IDxcBlobEncoding> blob;
    std::optional<std::string> file;
  };

  static Kept keep(Output output) {
    return {output.kind,
            output.kind == DXC_OUT_OBJECT ? newBlob(std::move(output.bytes), DXC_CP_ACP)
                                          : newUtf8Blob(std::move(output.bytes)),
            std::move(output.file)};
  }

  void* find(REFIID id) override { return among<IDxcResult, IDxcOperationResult>(this, id); }

  HRESULT status_;
  std::array<Kept, 2> outputs_;
};

}  // namespace

CComPtr<IDxcResult> newResult(HRESULT status, Output primary, Output messages) {
  return make<Result>(status, std::move(primary), std::move(messages)).p;
}

}  // namespace spry::compat::dxc
