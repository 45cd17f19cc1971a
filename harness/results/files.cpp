#include "harness/results/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "scenarios/input_error.hpp"

namespace waymark {

void write_whole(const std::filesystem::path& file,
                 const std::function<void(std::ostream&)>& write) {
  const std::filesystem::path draft = std::filesystem::path(file) += ".part";
  std::ofstream out(draft, std::ios::binary);
  if (out) write(out);
  out.close();
  if (!out) {
    const std::error_code cause(errno, std::generic_category());
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    throw std::system_error(cause, "cannot write " + file.string());
  }
  std::filesystem::rename(draft, file);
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

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (descriptor_ < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot open " + folder.string());
  }
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(descriptor_);
    Location{folder}.fail("another run is writing to this folder");
  }
}

FolderLock::~FolderLock() { close(descriptor_); }

}  // namespace waymark
