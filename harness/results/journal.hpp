#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <span>
#include <vector>

#include "harness/results/batch.hpp"
#include "harness/results/identity.hpp"
#include "harness/run/plan.hpp"

// Each process that measures appends its batches to a file of its own in a result folder's journal.
// A batch counts only if its checksum is right, so a kill or a full disk can tear no row. The
// format is one build's own, as the checksums see to.

namespace waymark {

class JournalWriter {
 public:
  JournalWriter(const std::filesystem::path& folder, const Identity& identity);

  /// The batch has all queries that the stretch has. `shards` is how many share the run.
  void add(const QueryRange& range, const Batch& batch, std::int64_t shards);

 private:
  const Identity* identity_;
  std::filesystem::path file_;
  std::ofstream out_;
};

/// What a journal held when this was made. Where batches overlap, the first counts.
class Journal {
 public:
  /// Is given a row for each contender.
  using OnQuery = std::function<void(const QueryFacts&, std::span<const SavedRow>)>;

  Journal(const std::filesystem::path& folder, const Identity& identity, const Plan& plan);

  /// In order. Each stretch names the contenders that it lacks.
  [[nodiscard]] std::vector<QueryRange> missing() const;

  [[nodiscard]] bool is_empty() const { return entries_.empty(); }

  /// How many shards the latest batch was one of.
  [[nodiscard]] std::int64_t shards() const { return shards_; }

  /// For each contender, whether it answered any query of a range of steps.
  [[nodiscard]] std::vector<bool> who_answered(std::size_t first_map, std::size_t end_map) const;

  void for_each_query(std::size_t map_index, const OnQuery& on_query) const;

 private:
  struct Member {
    std::size_t config;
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
  /// Goes through all of a step in ranges that the same entries cover, which come oldest first.
  void sweep(std::size_t map_index, const OnRange& on_range) const;
  [[nodiscard]] Batch load(const Entry& entry) const;

  const Identity* identity_;
  const Plan* plan_;
  std::vector<std::filesystem::path> files_;
  /// By step and first query.
  std::vector<Entry> entries_;
  std::int64_t shards_ = 1;
};

}  // namespace waymark
