#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "harness/results/batch.hpp"
#include "harness/results/identity.hpp"
#include "harness/run/plan.hpp"

// Each process that measures appends its batches to a file of its own in a result folder's journal.
// A batch counts only if its checksum is right, so a kill or a full disk cannot leave half a row.
// The checksum includes the program's hash, so only `copy_to` lets rows pass from one build to
// another.

namespace waymark {

/// A hash that two builds share if they can read each other's journals.
std::string journal_format();

class JournalWriter {
 public:
  JournalWriter(const std::filesystem::path& folder, const Identity& identity, const Plan& plan);

  /// Appends a batch, which must have every query in `range`. `shards` is the run's number of
  /// shards.
  void add(const QueryRange& range, const Batch& batch, std::int64_t shards);

 private:
  const Identity* identity_;
  const Plan* plan_;
  std::filesystem::path file_;
  std::ofstream out_;
};

/// Reads a journal as it was when this object was made. Where batches overlap, the oldest counts.
class Journal {
 public:
  /// A callback that gets a query, and a row for each algorithm.
  using OnQuery = std::function<void(const QueryFacts&, std::span<const SavedRow>)>;

  Journal(const std::filesystem::path& folder, const Identity& identity, const Plan& plan);

  /// The query ranges that lack rows, in the plan's order, each with the algorithms that it lacks.
  [[nodiscard]] std::vector<QueryRange> missing() const;

  [[nodiscard]] bool is_empty() const { return entries_.empty(); }

  /// The number of shards in the run that wrote the latest batch.
  [[nodiscard]] std::int64_t shards() const { return shards_; }

  /// For each algorithm, whether it answered any query on the maps from `first_map` up to
  /// `end_map`.
  [[nodiscard]] std::vector<bool> algorithms_that_answered(std::size_t first_map,
                                                           std::size_t end_map) const;

  void for_each_query(std::size_t map_index, const OnQuery& on_query) const;

  /// Whether a batch was left out because its map is not the one that this build loads.
  [[nodiscard]] bool has_other_maps() const { return has_other_maps_; }

  /// Writes a journal for the run `later`, with only the rows of the algorithms in `kept_keys`.
  void copy_to(const std::filesystem::path& folder, const Identity& later,
               std::span<const std::string> kept_keys) const;

 private:
  struct Member {
    /// This is the index of an algorithm whose rows have been replaced, with --redo.
    static constexpr std::size_t replaced = std::numeric_limits<std::size_t>::max();

    std::size_t config_index;
    bool has_answered;
  };

  struct Entry {
    std::size_t map_index;
    std::int64_t first;
    std::int64_t end;
    std::size_t file;
    std::int64_t offset;
    std::vector<Member> members;
  };

  using OnRange =
      std::function<void(std::int64_t first, std::int64_t end, std::span<const Entry* const>)>;

  void scan(std::size_t file);
  [[nodiscard]] std::span<const Entry> entries_of(std::size_t map_index) const;
  /// Splits a map's queries into ranges that the same entries cover, and calls `on_range` with each
  /// range and its entries, oldest first.
  void sweep(std::size_t map_index, const OnRange& on_range) const;
  /// Returns the entries that hold a row of any of these algorithms, in the order of the files.
  [[nodiscard]] std::vector<const Entry*> entries_for(std::span<const std::string> keys) const;
  [[nodiscard]] Batch load(const Entry& entry) const;

  const Identity* identity_;
  const Plan* plan_;
  std::vector<std::filesystem::path> files_;
  /// The entries are sorted by map, and then by first query.
  std::vector<Entry> entries_;
  std::int64_t shards_ = 1;
  bool has_other_maps_ = false;
};

}  // namespace waymark
