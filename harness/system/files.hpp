#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

namespace waymark {

/// The new content of a file, which takes the place of the old one whole or not at all.
///
/// A symbolic link is followed, and stays. A FIFO, a device, or a descriptor of this process such
/// as /dev/stdout, has no content to keep, and is written to directly.
class FileDraft {
 public:
  explicit FileDraft(std::filesystem::path file);
  FileDraft(const FileDraft&) = delete;
  FileDraft& operator=(const FileDraft&) = delete;
  ~FileDraft();

  [[nodiscard]] std::ostream& stream() const { return *stream_; }

  /// Throws `std::system_error` unless all was written. The old file is still as it was.
  void close();

  void remove_old_file() const;

  /// Puts the draft in place of the old file. `close` must have been called.
  void publish();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path name_;
  /// The file that the links lead to, and the draft beside it. `draft_` is empty when writing
  /// directly.
  std::filesystem::path target_;
  std::filesystem::path draft_;
  std::unique_ptr<std::ostream> stream_;
};

/// Writes a file through a `FileDraft`.
void write_whole(const std::filesystem::path& file,
                 const std::function<void(std::ostream&)>& write);
void write_text(const std::filesystem::path& file, std::string_view text);

/// A new temporary folder, which the destructor removes.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] std::filesystem::path path() const { return name_; }

 private:
  std::string name_;
};

/// Owns a file descriptor. If the file cannot be opened, the descriptor is -1, and every use of it
/// fails.
class OpenFile {
 public:
  OpenFile(const std::filesystem::path& file, int flags);
  OpenFile(OpenFile&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  OpenFile& operator=(OpenFile&&) = delete;
  ~OpenFile();

  /// Opens or creates a file, and waits for an exclusive lock on it.
  static OpenFile locked(const std::filesystem::path& file);

  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

}  // namespace waymark
