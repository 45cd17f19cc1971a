#include "harness/cli/python.hpp"

#include <sys/wait.h>

#include "harness/system/build_info.hpp"
#include "harness/system/files.hpp"
#include "harness/system/processes.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

std::filesystem::path report_script() {
  const std::filesystem::path installed =
      std::filesystem::read_symlink("/proc/self/exe").parent_path() / build_info::installed_reports;
  return (std::filesystem::exists(installed) ? installed : build_info::source_reports) / "main.py";
}

}  // namespace

ExitStatus run_python(const Arguments& arguments) {
  // -Xutf8 makes Python read labels as UTF-8 in any locale, even in its arguments.
  Arguments words{std::string(build_info::python), "-Xutf8", report_script()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  const int status = wait_for(start_program(words));
  if (status == 0) return ExitStatus::done;
  return WIFEXITED(status) && WEXITSTATUS(status) == 1 ? ExitStatus::algorithm_fault
                                                       : ExitStatus::bad_input;
}

bool draw_picture(const Picture& picture, const std::string& file, const std::string& ending) {
  const ScratchFolder scratch;
  write_picture(picture, ending == ".gif" ? Motion::animated : Motion::still,
                scratch.path() / "picture");
  const std::filesystem::path drawn = scratch.path() / ("drawn" + ending);
  if (run_python({"picture", "--", scratch.path() / "picture.yaml", drawn}) != ExitStatus::done)
    return false;
  write_text(file, read_whole(drawn));
  return true;
}

}  // namespace waymark
