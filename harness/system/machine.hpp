#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace waymark {

const std::string& host_name();
const std::string& cpu_name();

/// The cores that this process may run on.
std::vector<int> usable_cores();

/// A folder within the user's cache, where runs keep what they could work out again. If it cannot
/// be written, nothing can be opened in it, and the work is simply done again.
std::filesystem::path cache_folder(std::string_view name);

}  // namespace waymark
