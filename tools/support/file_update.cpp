#include "support/file_update.h"

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <system_error>

#include "support/files.h"
#include "support/paths.h"

namespace spry::tool {
namespace {

namespace fs = std::filesystem;
using platform::FileInfo;
using platform::Links;

bool writeAndClose(std::FILE* file, std::string_view bytes) {
  if (!file) return false;
  std::setvbuf(file, nullptr, _IONBF, 0);
  const bool isWritten = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  return std::fclose(file) == 0 && isWritten;
}

// It is cut to length last, so that a full disk still has the room for the earlier bytes.
bool overwrite(const std::string& path, std::string_view bytes) {
  if (!writeAndClose(platform::openFile(path, "r+b"), bytes)) return false;
  std::error_code error;
  fs::resize_file(pathOf(path), bytes.size(), error);
  return !error;
}

bool isWritable(const std::string& path) {
  std::FILE* file = platform::openFile(path, "r+b");
  return file && std::fclose(file) == 0;
}

fs::path folderOf(const std::string& path) {
  const fs::path folder = pathOf(path).parent_path();
  return folder.empty() ? "." : folder;
}

// Such a link stands for a file that is already open, so what it leads to must not be replaced.
bool namesOpenFile(const std::string& link) {
  std::error_code error;
  return nameOf(fs::canonical(folderOf(link), error)).starts_with("/proc/");
}

// Tries free names beside the target until `create` takes one. Returns it, or nothing.
template <class Create>
std::string createBeside(const std::string& target, Create create) {
  std::string name;
  // Each thread has its stack elsewhere, and so has nearly each process.
  thread_local auto number = reinterpret_cast<std::uintptr_t>(&name) % 1'000'000'007;
  do {
    name = nameOf(pathOf(target).parent_path() / (".spry-" + std::to_string(number++)));
    if (create(name)) return name;
  } while (errno == EEXIST);
  return "";
}

}  // namespace

FileUpdate::FileUpdate(std::string path, std::string_view bytes)
    : path_(std::move(path)), bytes_(bytes), target_(path_) {
  followLinks();
  if (!earlier_) return;
  if (earlier_->kind == FileInfo::Kind::Folder) throw WriteError(path_, std::generic_category().message(EISDIR));
  if (!earlier_->isRegular() || target_.starts_with("/dev/fd/")) way_ = Way::Stream;
  if (way_ == Way::Replace && earlier_->hardLinks > 1) way_ = Way::InPlace;
}

FileUpdate::~FileUpdate() {
  if (!temporary_.empty()) platform::removeFile(temporary_);
}

void FileUpdate::followLinks() {
  constexpr int kMostLinks = 40;
  earlier_ = platform::inspect(target_, Links::Stop);
  for (int links = 0; earlier_ && earlier_->kind == FileInfo::Kind::SymbolicLink; ++links) {
    if (links == kMostLinks || namesOpenFile(target_)) {
      way_ = Way::Stream;
      earlier_ = platform::inspect(path_, Links::Follow);
      if (!earlier_) fail();
    } else {
      target_ = nameOf(pathOf(target_).parent_path() / fs::read_symlink(pathOf(target_)));
      earlier_ = platform::inspect(target_, Links::Stop);
    }
  }
  if (!earlier_ && errno != ENOENT) fail();
}

std::optional<platform::FileId> FileUpdate::earlierId() const {
  return earlier_ && earlier_->isRegular() ? std::optional(earlier_->id) : std::nullopt;
}

FileUpdate::Place FileUpdate::place() const {
  if (earlier_ && (earlier_->hardLinks > 1 || isStream())) return {earlier_->id, ""};
  const std::optional<FileInfo> folder = platform::inspect(nameOf(folderOf(target_)), Links::Follow);
  if (!folder) fail();
  return {folder->id, platform::comparableName(nameOf(pathOf(target_).filename()))};
}

void FileUpdate::prepare() {
  if (way_ == Way::Replace && !writeTemporary()) way_ = Way::InPlace;
  if (way_ == Way::InPlace) saveEarlier();
}

// Returns false if only the earlier file itself will do: its folder is read-only, or it belongs to someone else.
bool FileUpdate::writeTemporary() {
  std::FILE* file = nullptr;
  temporary_ = createBeside(target_, [&](const std::string& name) {
    file = platform::createNewFile(name);
    return file != nullptr;
  });
  if (!file && earlier_ && (errno == EACCES || errno == EPERM || errno == EROFS)) return false;
  if (file && earlier_ && !platform::giveAttributes(file, *earlier_) && isWritable(target_)) {
    std::fclose(file);
    return false;
  }
  if (!writeAndClose(file, bytes_)) fail();
  return true;
}

void FileUpdate::saveEarlier() {
  std::optional<FileContents> contents = isWritable(target_) ? readFile(target_, std::string::npos) : std::nullopt;
  if (!contents) fail();
  earlierBytes_ = std::move(contents->text);
  earlierTime_ = fs::last_write_time(pathOf(target_));
}

void FileUpdate::commit(bool mayBeUndone) {
  if (way_ == Way::Replace) return replace(mayBeUndone);
  isCommitted_ = way_ == Way::InPlace;
  if (!(isCommitted_ ? overwrite(target_, bytes_) : writeAndClose(platform::openFile(path_, "wb"), bytes_))) fail();
}

void FileUpdate::replace(bool mayBeUndone) {
  // Renaming over a file makes ext4 write the new one to disk at once, which takes longer than a small compile.
  // Swapping the two is just as atomic, and keeps the earlier one at hand.
  isCommitted_ = earlier_ && platform::swapFiles(temporary_, target_);
  if (isCommitted_) return;
  const auto linkTo = [&](const std::string& name) {
    std::error_code error;
    fs::create_hard_link(pathOf(target_), pathOf(name), error);
    errno = error == std::errc::file_exists ? EEXIST : 0;
    return !error;
  };
  const std::string kept = earlier_ && mayBeUndone ? createBeside(target_, linkTo) : "";
  isCommitted_ = platform::moveOver(temporary_, target_);
  const int reason = errno;
  if (!isCommitted_) platform::removeFile(temporary_);
  temporary_ = kept;
  errno = reason;
  if (!isCommitted_) fail();
}

void FileUpdate::undo() {
  if (!std::exchange(isCommitted_, false)) return;
  if (way_ == Way::InPlace) {
    overwrite(target_, earlierBytes_);
    std::error_code error;
    fs::last_write_time(pathOf(target_), earlierTime_, error);
  } else if (!earlier_) {
    platform::removeFile(target_);
  } else if (!temporary_.empty() && platform::moveOver(temporary_, target_)) {
    temporary_.clear();
  }
}

void FileUpdate::fail() const { throw WriteError(path_, lastError()); }

}  // namespace spry::tool
