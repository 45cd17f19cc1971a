#pragma once

#include <sys/types.h>
#include <unistd.h>

#include <string>
#include <vector>

namespace waymark {

/// Joins the words into a command for a POSIX shell, quoting them where needed.
std::string shell_line(const std::vector<std::string>& words);

/// Like `fork`, but it throws if it fails, and the child is killed when this process ends.
pid_t fork_child();

/// Starts a program, which is asked to end when this process does. Its standard output goes to
/// `output`.
pid_t start_program(std::vector<std::string> words, int output = STDOUT_FILENO);

/// Runs a program and returns its standard output. Throws `std::runtime_error` if it fails.
std::string output_of(const std::vector<std::string>& words);

/// How often this process has been resumed after a suspension, since the first call.
int times_resumed();

/// Returns the child's wait status, once it has ended.
int wait_for(pid_t child);

/// A wait status in words, as in "exited with status 3".
std::string ending_of(int status);

/// Discards what this process and its children write to a descriptor, for as long as it lives.
class Silence {
 public:
  explicit Silence(int descriptor);
  Silence(const Silence&) = delete;
  Silence& operator=(const Silence&) = delete;
  ~Silence();

 private:
  int descriptor_;
  int saved_;
};

}  // namespace waymark
