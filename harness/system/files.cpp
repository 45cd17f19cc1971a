#include "harness/system/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <boost/iostreams/device/file_descriptor.hpp>
#include <boost/iostreams/stream.hpp>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "algorithms/support/words.hpp"

namespace waymark {
namespace {

// This is Linux's own limit on a chain of symbolic links.
constexpr int most_links_in_a_row = 40;

// The number of this process's descriptor, if that is what the path names.
std::optional<std::int64_t> own_descriptor(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::equivalent(file.parent_path(), "/proc/self/fd", ignored))
    return std::nullopt;
  return to_integer(file.filename().string());
}

// Follows a chain of symbolic links, the last of which may lead to a file that does not exist yet.
std::filesystem::path end_of_links(std::filesystem::path file) {
  for (int links = 0;
       links < most_links_in_a_row && std::filesystem::is_symlink(file) && !own_descriptor(file);
       ++links) {
    file = file.parent_path() / std::filesystem::read_symlink(file);
  }
  return file;
}

}  // namespace

FileDraft::FileDraft(std::filesystem::path file)
    : name_(std::move(file)), target_(end_of_links(name_)) {
  namespace io = boost::iostreams;
  if (const auto descriptor = own_descriptor(target_)) {
    // The descriptor is used directly, because opening its file again would overwrite earlier
    // output.
    static_cast<void>(std::fflush(nullptr));
    stream_ = std::make_unique<io::stream<io::file_descriptor_sink>>(static_cast<int>(*descriptor),
                                                                     io::never_close_handle);
    return;
  }
  const std::filesystem::file_status old = std::filesystem::status(name_);
  if (!std::filesystem::exists(old) || std::filesystem::is_regular_file(old))
    draft_ = std::filesystem::path(target_) += ".part";
  stream_ = std::make_unique<std::ofstream>(draft_.empty() ? name_ : draft_, std::ios::binary);
  if (!*stream_) fail();
  if (std::error_code ignored; std::filesystem::is_regular_file(old))
    std::filesystem::permissions(draft_, old.permissions(), ignored);
}

FileDraft::~FileDraft() {
  if (std::error_code ignored; !draft_.empty()) std::filesystem::remove(draft_, ignored);
}

void FileDraft::fail() const {
  throw std::system_error(errno, std::generic_category(), "cannot write " + name_.string());
}

void FileDraft::close() {
  stream_->flush();
  // A network file system may report a full disk only now.
  if (auto* file = dynamic_cast<std::ofstream*>(stream_.get())) file->close();
  if (!*stream_) fail();
}

void FileDraft::remove_old_file() const {
  if (!draft_.empty()) std::filesystem::remove(target_);
}

void FileDraft::publish() {
  if (!draft_.empty()) std::filesystem::rename(draft_, target_);
  draft_.clear();
}

void write_whole(const std::filesystem::path& file,
                 const std::function<void(std::ostream&)>& write) {
  FileDraft draft(file);
  write(draft.stream());
  draft.close();
  draft.publish();
}

void write_text(const std::filesystem::path& file, std::string_view text) {
  write_whole(file, [&](std::ostream& out) { out << text; });
}

ScratchFolder::ScratchFolder() : name_(std::filesystem::temp_directory_path() / "waymark-XXXXXX") {
  if (mkdtemp(name_.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make " + name_);
  }
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(name_, ignored);
}

OpenFile::OpenFile(const std::filesystem::path& file, int flags)
    : descriptor_(open(file.c_str(), flags | O_CLOEXEC, 0666)) {}

OpenFile::~OpenFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

OpenFile OpenFile::locked(const std::filesystem::path& file) {
  OpenFile opened(file, O_RDWR | O_CREAT);
  TEMP_FAILURE_RETRY(flock(opened.descriptor_, LOCK_EX));
  return opened;
}

}  // namespace waymark
