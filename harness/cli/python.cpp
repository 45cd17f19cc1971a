#include "harness/cli/python.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <system_error>

#include "harness/results/build_info.hpp"

namespace waymark {

ExitStatus run_python(const Arguments& arguments) {
  Arguments words{std::string(build_info::python), std::string(build_info::report_script)};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  static_cast<void>(std::fflush(nullptr));
  pid_t process = 0;
  if (const int error = posix_spawn(&process, argv[0], nullptr, nullptr, argv.data(), environ);
      error != 0) {
    fmt::print(stderr, "waymark: cannot start {}: {}\n", words[0],
               std::generic_category().message(error));
    return ExitStatus::bad_input;
  }
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(process, &status, 0));
  if (status == 0) return ExitStatus::done;
  return WIFEXITED(status) && WEXITSTATUS(status) == 1 ? ExitStatus::algorithm_fault
                                                       : ExitStatus::bad_input;
}

}  // namespace waymark
