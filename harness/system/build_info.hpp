#pragma once

#include <string_view>

// Facts about this build. CMake writes their definitions.

namespace waymark::build_info {

extern const std::string_view version;
extern const std::string_view commit;
extern const std::string_view compiler;
extern const std::string_view flags;
/// What a plugin must have been built against: the version, and a hash of the public headers.
extern const std::string_view interface;
/// A Python that has the packages of `reports`.
extern const std::string_view python;
/// The folder `reports` in the source tree, and its installed path relative to the program's
/// folder.
extern const std::string_view source_reports;
extern const std::string_view installed_reports;

}  // namespace waymark::build_info
