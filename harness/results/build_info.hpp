#pragma once

#include <string_view>

// Facts about this build. CMake writes their definitions.

namespace waymark::build_info {

extern const std::string_view version;
extern const std::string_view commit;
extern const std::string_view compiler;
extern const std::string_view flags;
/// A Python that has the packages of `reports`, and the script to give it.
extern const std::string_view python;
extern const std::string_view report_script;

}  // namespace waymark::build_info
