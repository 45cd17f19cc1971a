#include "harness/results/journal.hpp"

#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <system_error>
#include <tuple>

#include "harness/system/files.hpp"
#include "harness/system/machine.hpp"

namespace waymark {
namespace {

// One batch as a file holds it, after a checksum and a size.
struct Frame {
  std::size_t map_index;
  std::int64_t first;
  std::int64_t end;
  std::int64_t shards;
  /// For each part of the batch: its algorithm's key, and whether that answered any query.
  std::vector<std::pair<std::string, bool>> members;
  std::vector<std::string> plugins;
  uLongf batch_size;
  std::vector<Bytef> compressed_batch;

  friend auto fields(Frame& self) {
    return std::tie(self.map_index, self.first, self.end, self.shards, self.members, self.plugins,
                    self.batch_size, self.compressed_batch);
  }
};

const Bytef* zlib_bytes(const void* bytes) { return static_cast<const Bytef*>(bytes); }

uLong checksum_of(const Identity& identity, const ByteBuffer& frame) {
  const std::string run = identity.experiment + identity.inputs + identity.program;
  return crc32_z(crc32_z(0, zlib_bytes(run.data()), run.size()), zlib_bytes(frame.data()),
                 frame.size());
}

// Returns nothing at the end of the file, or at a frame that is truncated or damaged.
std::optional<Frame> read_frame(std::istream& in, std::uintmax_t file_size,
                                const Identity& identity) {
  const auto [checksum, size] = deserialized<std::pair<uLong, std::size_t>>(in);
  if (!in || size > file_size) return std::nullopt;
  ByteBuffer bytes(size);
  read_bytes(in, bytes);
  if (!in || checksum != checksum_of(identity, bytes)) return std::nullopt;
  return deserialized<Frame>(ByteReader(bytes));
}

}  // namespace

// The file's name starts with the time, so that sorting the names puts older files first.
JournalWriter::JournalWriter(const std::filesystem::path& folder, const Identity& identity)
    : identity_(&identity),
      file_(folder / fmt::format("{:020}-{}-{}",
                                 std::chrono::system_clock::now().time_since_epoch().count(),
                                 host_name(), getpid())) {}

void JournalWriter::add(const QueryRange& range, const Batch& batch, std::int64_t shards) {
  const ByteBuffer rows = serialized(batch);
  uLongf size = compressBound(rows.size());
  Frame frame{.map_index = range.map_index,
              .first = range.first,
              .end = range.end,
              .shards = shards,
              .members = {},
              .plugins = {identity_->plugins.begin(), identity_->plugins.end()},
              .batch_size = rows.size(),
              .compressed_batch = std::vector<Bytef>(size)};
  if (compress2(frame.compressed_batch.data(), &size, zlib_bytes(rows.data()), rows.size(),
                Z_BEST_SPEED) != Z_OK)
    throw std::bad_alloc();
  frame.compressed_batch.resize(size);
  for (const Batch::Part& part : batch.parts) {
    frame.members.emplace_back(identity_->algorithms[part.config_index],
                               std::ranges::any_of(part.rows, is_answered, &Row::status));
  }

  if (!out_.is_open()) {
    std::filesystem::create_directories(file_.parent_path());
    out_.open(file_, std::ios::binary);
  }
  const ByteBuffer bytes = serialized(frame);
  serialize(out_, checksum_of(*identity_, bytes));
  serialize(out_, bytes);
  if (!out_.flush())
    throw std::system_error(errno, std::generic_category(), "cannot write " + file_.string());
}

Journal::Journal(const std::filesystem::path& folder, const Identity& identity, const Plan& plan)
    : identity_(&identity), plan_(&plan) {
  if (!std::filesystem::exists(folder)) return;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.is_regular_file()) files_.push_back(file);
  }
  std::ranges::sort(files_);
  for (std::size_t file = 0; file < files_.size(); ++file) scan(file);
  std::ranges::sort(entries_, {},
                    [](const Entry& entry) { return std::pair(entry.map_index, entry.first); });
}

void Journal::scan(std::size_t file) {
  const std::vector<std::string>& keys = identity_->algorithms;
  const std::uintmax_t size = std::filesystem::file_size(files_[file]);
  std::ifstream in(files_[file], std::ios::binary);
  for (std::int64_t offset = 0; const auto frame = read_frame(in, size, *identity_);
       offset = in.tellg()) {
    Entry entry{frame->map_index, frame->first, frame->end, file, offset, {}};
    for (const auto& [key, has_answered] : frame->members) {
      entry.members.push_back(
          {static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin()), has_answered});
    }
    // Skips a frame with an algorithm or a plugin that this run lacks. It comes from an addition
    // that was abandoned, or that began after this run did.
    if (std::ranges::count(entry.members, keys.size(), &Member::config_index) > 0 ||
        !std::ranges::includes(identity_->plugins, frame->plugins))
      continue;
    entries_.push_back(std::move(entry));
    shards_ = frame->shards;
  }
}

std::span<const Journal::Entry> Journal::entries_of(std::size_t map_index) const {
  const auto own = std::ranges::equal_range(entries_, map_index, {}, &Entry::map_index);
  return {own.begin(), own.end()};
}

void Journal::sweep(std::size_t map_index, const OnRange& on_range) const {
  std::span<const Entry> later = entries_of(map_index);
  std::vector<const Entry*> covering;
  for (std::int64_t first = 0; first < QueryRange::open_end;) {
    std::erase_if(covering, [&](const Entry* entry) { return entry->end == first; });
    for (; !later.empty() && later[0].first == first; later = later.subspan(1))
      covering.push_back(later.data());
    std::ranges::sort(covering, {},
                      [](const Entry* entry) { return std::pair(entry->file, entry->offset); });
    std::int64_t end = later.empty() ? QueryRange::open_end : later[0].first;
    for (const Entry* entry : covering) end = std::min(end, entry->end);
    on_range(first, end, covering);
    first = end;
  }
}

std::vector<QueryRange> Journal::missing() const {
  std::vector<QueryRange> gaps;
  for (std::size_t map_index = 0; map_index < plan_->maps.size(); ++map_index) {
    sweep(map_index,
          [&](std::int64_t first, std::int64_t end, std::span<const Entry* const> covering) {
            QueryRange gap{.map_index = map_index,
                           .first = first,
                           .end = end,
                           .configs = plan_->maps[map_index].suited_configs()};
            for (const Entry* entry : covering) {
              for (const Member& member : entry->members)
                std::erase(gap.configs, member.config_index);
            }
            if (gap.configs.empty()) return;
            if (!gaps.empty() && gaps.back().map_index == map_index && gaps.back().end == first &&
                gaps.back().configs == gap.configs) {
              gaps.back().end = end;
            } else {
              gaps.push_back(std::move(gap));
            }
          });
  }
  return gaps;
}

// The baseline of an added algorithm occurs in two batches, and only the older one counts.
std::vector<bool> Journal::algorithms_that_answered(std::size_t first_map,
                                                    std::size_t end_map) const {
  std::vector<bool> has_answered(identity_->algorithms.size());
  const auto note = [&](std::int64_t, std::int64_t, std::span<const Entry* const> covering) {
    std::vector<bool> has_rows(has_answered.size());
    for (const Entry* entry : covering) {
      for (const Member& member : entry->members) {
        if (member.has_answered && !has_rows[member.config_index])
          has_answered[member.config_index] = true;
        has_rows[member.config_index] = true;
      }
    }
  };
  for (std::size_t map_index = first_map; map_index < end_map; ++map_index) sweep(map_index, note);
  return has_answered;
}

Batch Journal::load(const Entry& entry) const {
  const std::filesystem::path& file = files_[entry.file];
  std::ifstream in(file, std::ios::binary);
  in.seekg(entry.offset);
  std::optional<Frame> frame = read_frame(in, std::filesystem::file_size(file), *identity_);
  if (!frame) Location{file}.fail("was changed during the run; run again to complete it");
  ByteBuffer rows(frame->batch_size);
  if (uncompress(reinterpret_cast<Bytef*>(rows.data()), &frame->batch_size,
                 frame->compressed_batch.data(), frame->compressed_batch.size()) != Z_OK)
    throw std::bad_alloc();
  auto batch = deserialized<Batch>(ByteReader(rows));
  for (std::size_t index = 0; Batch::Part & part : batch.parts)
    part.config_index = entry.members[index++].config_index;
  return batch;
}

void Journal::for_each_query(std::size_t map_index, const OnQuery& on_query) const {
  std::map<const Entry*, Batch> loaded;
  std::vector<SavedRow> rows(identity_->algorithms.size());
  sweep(map_index, [&](std::int64_t first, std::int64_t end,
                       std::span<const Entry* const> covering) {
    std::erase_if(loaded, [&](const auto& old) { return old.first->end <= first; });
    for (const Entry* entry : covering) {
      if (!loaded.contains(entry)) loaded[entry] = load(*entry);
      // A range may reach beyond the last query.
      end = std::min(end, entry->first + std::ssize(loaded[entry].queries));
    }
    for (std::int64_t query = first; query < end && !covering.empty(); ++query) {
      std::ranges::fill(rows, SavedRow{});
      for (std::size_t addition = 0; const Entry* entry : covering) {
        const Batch& batch = loaded[entry];
        bool adds_a_row = false;
        for (const Batch::Part& part : batch.parts) {
          if (rows[part.config_index].row != nullptr) continue;
          rows[part.config_index] = {
              &batch, &part, &part.rows[static_cast<std::size_t>(query - entry->first)], addition};
          adds_a_row = true;
        }
        addition += adds_a_row ? 1 : 0;
      }
      on_query(loaded[covering[0]].queries[static_cast<std::size_t>(query - covering[0]->first)],
               rows);
    }
  });
}

}  // namespace waymark
