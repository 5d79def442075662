#include "support/platform.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <cerrno>

namespace spry::tool::platform {
namespace {

std::wstring wide(const std::string& text) {
  const int size = static_cast<int>(text.size());
  std::wstring units(text.size(), 0);
  units.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, units.data(), size)));
  return units;
}

HANDLE handleOf(std::FILE* file) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))); }

bool check(bool hasSucceeded) {
  if (hasSucceeded) return true;
  const DWORD error = GetLastError();
  errno = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
  return false;
}

// A file cannot be replaced while anyone has it open, as a virus scanner or a reloading engine does for a moment.
template <class Attempt>
bool checkPatiently(Attempt attempt) {
  for (DWORD milliseconds = 1; !attempt(); milliseconds *= 2) {
    const DWORD error = GetLastError();
    if (milliseconds > 500 || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)) return check(false);
    Sleep(milliseconds);
  }
  return true;
}

std::optional<FileInfo> infoOf(HANDLE handle) {
  if (GetFileType(handle) != FILE_TYPE_DISK) return FileInfo{};
  BY_HANDLE_FILE_INFORMATION found{};
  if (!check(GetFileInformationByHandle(handle, &found))) return std::nullopt;
  const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
  const bool isFolder = (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  return FileInfo{isFolder ? FileInfo::Kind::Folder : FileInfo::Kind::Regular,
                  {found.dwVolumeSerialNumber, joined(found.nFileIndexHigh, found.nFileIndexLow)},
                  joined(found.nFileSizeHigh, found.nFileSizeLow),
                  found.nNumberOfLinks};
}

}  // namespace

// MinGW's library cannot read a symbolic link. So one counts as a further hard link of its file, which is then written
// in place.
std::optional<FileInfo> inspect(const std::string& path, Links links) {
  const HANDLE handle = CreateFileW(wide(path).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (!check(handle != INVALID_HANDLE_VALUE)) return std::nullopt;
  std::optional<FileInfo> info = infoOf(handle);
  CloseHandle(handle);
  if (info && info->isRegular() && links == Links::Stop &&
      (GetFileAttributesW(wide(path).c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) != 0)
    ++info->hardLinks;
  return info;
}

std::optional<FileInfo> inspect(std::FILE* file) { return infoOf(handleOf(file)); }

std::string comparableName(const std::string& name) {
  std::wstring units = wide(name);
  const int size = static_cast<int>(units.size());
  LCMapStringW(LOCALE_INVARIANT, LCMAP_UPPERCASE, units.data(), size, units.data(), size);
  return {reinterpret_cast<const char*>(units.data()), units.size() * sizeof(wchar_t)};
}

// A new file inherits the permissions of its folder, as the earlier one did.
bool giveAttributes(std::FILE*, const FileInfo&) { return true; }

void claimHeap() {}

void expectLargeHeap() {}

void expectLastingHeap() {}

void useBinaryStreams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
}

bool isTerminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handleOf(stream), &mode) &&
         SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

std::FILE* openFile(const std::string& path, const char* mode) {
  if (std::FILE* file = _wfopen(wide(path).c_str(), wide(mode).c_str())) return file;
  const int reason = errno;
  const std::optional<FileInfo> info = inspect(path, Links::Follow);
  errno = info && info->kind == FileInfo::Kind::Folder ? EISDIR : reason;
  return nullptr;
}

std::FILE* createNewFile(const std::string& path) {
  const int descriptor = _wopen(wide(path).c_str(), _O_CREAT | _O_EXCL | _O_WRONLY | _O_BINARY, _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

// `tmpfile` would write to the root of the drive.
std::FILE* createScratchFile() {
  wchar_t folder[MAX_PATH + 1];
  wchar_t path[MAX_PATH + 1];
  if (!check(GetTempPathW(MAX_PATH + 1, folder) != 0 && GetTempFileNameW(folder, L"spv", 0, path) != 0)) return nullptr;
  return _wfopen(path, L"w+bD");
}

void removeFile(const std::string& path) { _wremove(wide(path).c_str()); }

bool moveOver(const std::string& from, const std::string& to) {
  const std::wstring source = wide(from);
  const std::wstring target = wide(to);
  return checkPatiently([&] { return MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING); });
}

bool swapFiles(const std::string&, const std::string&) { return false; }

std::optional<bool> runProgram(const std::vector<std::string>& arguments, std::FILE* input, std::FILE* output,
                               std::FILE* errors) {
  std::string line;
  for (const std::string& argument : arguments) line += '"' + argument + "\" ";
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = handleOf(input);
  start.hStdOutput = handleOf(output);
  start.hStdError = handleOf(errors);
  PROCESS_INFORMATION child{};
  if (!check(CreateProcessW(nullptr, wide(line).data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr,
                            &start, &child)))
    return std::nullopt;

  DWORD status = 1;
  WaitForSingleObject(child.hProcess, INFINITE);
  GetExitCodeProcess(child.hProcess, &status);
  CloseHandle(child.hProcess);
  CloseHandle(child.hThread);
  return status == 0;
}

}  // namespace spry::tool::platform
