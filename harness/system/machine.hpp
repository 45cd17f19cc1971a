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

/// A folder in the user's cache, for results that runs could compute again. If it cannot be made,
/// opening files in it fails, and the results are simply computed again.
std::filesystem::path cache_folder(std::string_view name);

}  // namespace waymark
