#include "harness/system/processes.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <cctype>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <system_error>

#include "harness/system/work_clock.hpp"

namespace waymark {
namespace {

// This is the status with which a shell reports a command that it cannot find.
constexpr int not_started_status = 127;

std::string shell_word(const std::string& word) {
  const auto is_plain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view("/.,:+-_=").find(letter) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  return "'" + boost::replace_all_copy(word, "'", R"('\'')") + "'";
}

}  // namespace

std::string shell_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + shell_word(word);
  return line;
}

pid_t fork_child() {
  // Otherwise a child that prints would also print what the parent had buffered.
  static_cast<void>(std::fflush(nullptr));
  const pid_t parent = getpid();
  const pid_t child = fork();
  if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
  if (child > 0) return child;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) std::_Exit(EXIT_FAILURE);
  WorkClock::restart();
  return 0;
}

pid_t start_program(std::vector<std::string> words, int output) {
  const pid_t child = fork_child();
  if (child > 0) return child;
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  dup2(output, STDOUT_FILENO);
  std::vector<char*> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
  execvp(argv[0], argv.data());
  fmt::print(stderr, "waymark: cannot start {}: {}\n", words[0],
             std::generic_category().message(errno));
  std::_Exit(not_started_status);
}

std::string output_of(const std::vector<std::string>& words) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot start " + words[0]);
  const pid_t child = start_program(words, ends[1]);
  close(ends[1]);
  std::string text;
  std::array<char, 4096> chunk{};
  for (ssize_t size = 0;
       (size = TEMP_FAILURE_RETRY(read(ends[0], chunk.data(), chunk.size()))) > 0;)
    text.append(chunk.data(), static_cast<std::size_t>(size));
  close(ends[0]);
  if (const int status = wait_for(child); status != 0)
    throw std::runtime_error(shell_line(words) + "\n" + ending_of(status));
  return text;
}

int times_resumed() {
  static std::atomic<int> count = 0;
  [[maybe_unused]] static const auto earlier = std::signal(SIGCONT, [](int) { ++count; });
  return count;
}

int wait_for(pid_t child) {
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  return status;
}

std::string ending_of(int status) {
  return WIFSIGNALED(status)
             ? fmt::format("ended by signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)))
             : fmt::format("exited with status {}", WEXITSTATUS(status));
}

Silence::Silence(int descriptor) : descriptor_(descriptor), saved_(dup(descriptor)) {
  static_cast<void>(std::fflush(nullptr));
  static const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  if (nowhere >= 0) dup2(nowhere, descriptor_);
}

Silence::~Silence() {
  static_cast<void>(std::fflush(nullptr));
  dup2(saved_, descriptor_);
  close(saved_);
}

}  // namespace waymark
