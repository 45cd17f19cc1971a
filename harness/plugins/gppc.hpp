#pragma once

// An entry of the Grid-based Path Planning Competition's classic track, as Waymark sees it. The
// entry's own compiler options apply here too, so this file keeps to C++11.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

struct GppcWaypoint {
  std::int16_t x;
  std::int16_t y;
};

struct GppcEntry {
  const char* name;
  /// The most that a path may cost as a multiple of the shortest, or 0 if there is no bound.
  double factor;
  std::string (*own_name)();
  /// Some entries take these arguments by references that are not constant, and some keep them.
  void (*preprocess)(std::vector<bool>& bits, int width, int height, std::string& file);
  void* (*prepare)(std::vector<bool>& bits, int width, int height, std::string& file);
  /// Calls the entry's `GetPath` until it says that the path is complete.
  void (*find_path)(void* data, GppcWaypoint source, GppcWaypoint target,
                    std::vector<GppcWaypoint>& waypoints);
};

/// Registers the entry as an algorithm, and returns true.
bool register_gppc_entry(const GppcEntry& entry);
