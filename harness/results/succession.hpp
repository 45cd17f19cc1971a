#pragma once

#include <filesystem>

// How one run follows another in a result folder.
//
// A run that adds to a finished one, redoes part of it, or overwrites it, works in a subfolder that
// is a whole result folder of its own. The finished run is not touched until the new one has
// finished too. Moving the new files up may be stopped at any point, and whoever opens the folder
// next completes it.

namespace waymark {

/// This file of a result folder holds the value of `pictures` that its recordings were made for.
inline constexpr const char* pictures_record = ".recorded-pictures.yaml";

/// The subfolder in which a run works while it adds to, or overwrites, a finished one.
std::filesystem::path successor_folder(const std::filesystem::path& folder);

/// Whether a run has finished in that subfolder, and its files have still to be moved up.
bool has_finished_successor(const std::filesystem::path& folder);

/// Moves a finished successor's files up into `folder`, if there is one. The caller must keep other
/// processes out of the folder meanwhile.
void install_successor(const std::filesystem::path& folder);

/// Removes the rows, journal and recordings that Waymark writes, and no file of the user's.
void remove_results(const std::filesystem::path& folder);

}  // namespace waymark
