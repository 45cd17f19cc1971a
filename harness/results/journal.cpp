#include "harness/results/journal.hpp"

#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <set>
#include <system_error>
#include <tuple>

#include "harness/system/files.hpp"
#include "harness/system/machine.hpp"
#include "harness/system/sha256.hpp"

namespace waymark {
namespace {

// One batch as a file holds it, after a checksum and a size.
struct Frame {
  std::size_t map_index;
  std::string map_digest;
  std::int64_t first;
  std::int64_t end;
  std::int64_t shards;
  /// For each part of the batch: its algorithm's key, and whether that answered any query. The
  /// key is empty if the part's rows have been replaced.
  std::vector<std::pair<std::string, bool>> members;
  std::vector<std::string> plugins;
  uLongf batch_size;
  std::vector<Bytef> compressed_batch;

  friend auto fields(Frame& self) {
    return std::tie(self.map_index, self.map_digest, self.first, self.end, self.shards,
                    self.members, self.plugins, self.batch_size, self.compressed_batch);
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

Frame frame_at(const std::filesystem::path& file, std::int64_t offset, const Identity& identity) {
  std::ifstream in(file, std::ios::binary);
  in.seekg(offset);
  std::optional<Frame> frame = read_frame(in, std::filesystem::file_size(file), identity);
  if (!frame) Location{file}.fail("was changed during the run; run again to complete it");
  return *std::move(frame);
}

void write_frame(std::ostream& out, const std::filesystem::path& file, const Frame& frame,
                 const Identity& identity) {
  const ByteBuffer bytes = serialized(frame);
  serialize(out, checksum_of(identity, bytes));
  serialize(out, bytes);
  if (!out.flush())
    throw std::system_error(errno, std::generic_category(), "cannot write " + file.string());
}

// Two batches of the same range can disagree only if different builds made them.
void require_same_queries(bool are_same, const std::filesystem::path& file) {
  if (are_same) return;
  Location{file.parent_path().parent_path()}.fail(
      "this build makes other queries than the one whose rows were to be kept; replace them all "
      "with --overwrite");
}

bool are_same_query(const QueryFacts& one, const QueryFacts& other) {
  return one.source.text == other.source.text && one.target.text == other.target.text &&
         one.optimum == other.optimum;
}

// Fills in a query's rows for the algorithms that have none yet, and returns whether there were
// any.
bool take_lacking_rows(const Batch& batch, std::size_t place, std::size_t addition,
                       std::span<SavedRow> rows) {
  bool has_taken = false;
  for (const Batch::Part& part : batch.parts) {
    if (rows[part.config_index].row != nullptr) continue;
    rows[part.config_index] = {&batch, &part, &part.rows[place], addition};
    has_taken = true;
  }
  return has_taken;
}

}  // namespace

// The layout shows most changes. The number must rise with one that it cannot show, such as two
// members of a plain struct that change places.
std::string journal_format() {
  return sha256_of("1 " + layout_of<Frame>() + layout_of<Batch>()).substr(0, 16);
}

// The file's name starts with the time, so that sorting the names puts older files first.
JournalWriter::JournalWriter(const std::filesystem::path& folder, const Identity& identity,
                             const Plan& plan)
    : identity_(&identity),
      plan_(&plan),
      file_(folder / fmt::format("{:020}-{}-{}",
                                 std::chrono::system_clock::now().time_since_epoch().count(),
                                 host_name(), getpid())) {}

void JournalWriter::add(const QueryRange& range, const Batch& batch, std::int64_t shards) {
  const ByteBuffer rows = serialized(batch);
  uLongf size = compressBound(rows.size());
  Frame frame{.map_index = range.map_index,
              .map_digest = plan_->maps[range.map_index].map_digest(),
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
  write_frame(out_, file_, frame, *identity_);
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
      const auto index = static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin());
      entry.members.push_back({key.empty() ? Member::replaced : index, has_answered});
    }
    if (entry.map_index >= plan_->maps.size() ||
        frame->map_digest != plan_->maps[entry.map_index].map_digest()) {
      has_other_maps_ = true;
      continue;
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
        if (member.config_index == Member::replaced) continue;
        if (member.has_answered && !has_rows[member.config_index])
          has_answered[member.config_index] = true;
        has_rows[member.config_index] = true;
      }
    }
  };
  for (std::size_t map_index = first_map; map_index < end_map; ++map_index) sweep(map_index, note);
  return has_answered;
}

std::vector<const Journal::Entry*> Journal::entries_for(std::span<const std::string> keys) const {
  std::map<std::pair<std::size_t, std::int64_t>, const Entry*> by_place;
  const auto note = [&](std::int64_t, std::int64_t, std::span<const Entry* const> covering) {
    std::set<std::string> lacking(keys.begin(), keys.end());
    for (const Entry* entry : covering) {
      for (const Member& member : entry->members) {
        if (member.config_index != Member::replaced &&
            lacking.erase(identity_->algorithms[member.config_index]) > 0)
          by_place[{entry->file, entry->offset}] = entry;
      }
    }
  };
  for (std::size_t map_index = 0; map_index < plan_->maps.size(); ++map_index)
    sweep(map_index, note);
  std::vector<const Entry*> entries;
  entries.reserve(by_place.size());
  for (const auto& [place, entry] : by_place) entries.push_back(entry);
  return entries;
}

// The copies keep the files' names, and so stay older than whatever the later run adds.
void Journal::copy_to(const std::filesystem::path& folder, const Identity& later,
                      std::span<const std::string> kept_keys) const {
  std::filesystem::create_directories(folder);
  for (const Entry* entry : entries_for(kept_keys)) {
    Frame frame = frame_at(files_[entry->file], entry->offset, *identity_);
    frame.plugins.clear();
    for (auto& [key, has_answered] : frame.members) {
      if (std::ranges::count(kept_keys, key) == 0) key.clear();
    }
    const std::filesystem::path copy = folder / files_[entry->file].filename();
    std::ofstream out(copy, std::ios::binary | std::ios::app);
    write_frame(out, copy, frame, later);
  }
}

Batch Journal::load(const Entry& entry) const {
  Frame frame = frame_at(files_[entry.file], entry.offset, *identity_);
  ByteBuffer rows(frame.batch_size);
  if (uncompress(reinterpret_cast<Bytef*>(rows.data()), &frame.batch_size,
                 frame.compressed_batch.data(), frame.compressed_batch.size()) != Z_OK)
    throw std::bad_alloc();
  auto batch = deserialized<Batch>(ByteReader(rows));
  for (std::size_t index = 0; Batch::Part & part : batch.parts)
    part.config_index = entry.members[index++].config_index;
  std::erase_if(batch.parts,
                [](const Batch::Part& part) { return part.config_index == Member::replaced; });
  return batch;
}

void Journal::for_each_query(std::size_t map_index, const OnQuery& on_query) const {
  std::map<const Entry*, Batch> loaded;
  std::vector<SavedRow> rows(identity_->algorithms.size());
  sweep(map_index, [&](std::int64_t first, std::int64_t end,
                       std::span<const Entry* const> covering) {
    std::erase_if(loaded, [&](const auto& old) { return old.first->end <= first; });
    std::set<std::int64_t> ends;
    for (const Entry* entry : covering) {
      if (!loaded.contains(entry)) loaded[entry] = load(*entry);
      // A range may reach beyond the last query.
      ends.insert(std::clamp(entry->first + std::ssize(loaded[entry].queries), first, end));
      require_same_queries(ends.size() == 1, files_[entry->file]);
    }
    const auto facts_in = [&](const Entry* entry, std::int64_t query) -> const QueryFacts& {
      return loaded[entry].queries[static_cast<std::size_t>(query - entry->first)];
    };
    for (std::int64_t query = first; !ends.empty() && query < *ends.begin(); ++query) {
      const QueryFacts& facts = facts_in(covering[0], query);
      for (const Entry* later : covering.subspan(1))
        require_same_queries(are_same_query(facts, facts_in(later, query)), files_[later->file]);
      std::ranges::fill(rows, SavedRow{});
      for (std::size_t addition = 0; const Entry* entry : covering) {
        const auto place = static_cast<std::size_t>(query - entry->first);
        if (take_lacking_rows(loaded[entry], place, addition, rows)) ++addition;
      }
      on_query(facts, rows);
    }
  });
}

}  // namespace waymark
