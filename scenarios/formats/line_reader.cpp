#include "scenarios/formats/line_reader.hpp"

#include <algorithm>
#include <boost/iostreams/filter/bzip2.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filtering_stream.hpp>
#include <cerrno>
#include <fstream>
#include <map>
#include <sstream>
#include <system_error>
#include <utility>

#include "algorithms/support/words.hpp"

namespace waymark {
namespace {

constexpr std::streamsize chunk_size = 1 << 16;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr std::int64_t greatest_deflate_ratio = 1032;

using Version = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

Version version_of(const std::filesystem::path& file) {
  std::error_code ignored;
  return {std::filesystem::file_size(file, ignored),
          std::filesystem::last_write_time(file, ignored)};
}

std::map<std::filesystem::path, Version>& steady_files() {
  static std::map<std::filesystem::path, Version> versions;
  return versions;
}

bool is_gzipped(const std::filesystem::path& file) {
  return folded(file.extension().string()) == ".gz";
}
bool is_bzipped(const std::filesystem::path& file) {
  return folded(file.extension().string()) == ".bz2";
}
bool is_line_end(char letter) { return letter == '\n' || letter == '\r'; }
bool is_space(char letter) { return letter == ' ' || letter == '\t'; }

}  // namespace

std::unique_ptr<std::istream> open_input(const std::filesystem::path& file) {
  auto stream = std::make_unique<std::ifstream>(file, std::ios::binary);
  if (!*stream) Location{file}.fail("cannot be read: {}", std::generic_category().message(errno));
  if (std::filesystem::is_directory(file)) Location{file}.fail("is a folder, not a file");
  if (const auto held = steady_files().find(file);
      held != steady_files().end() && held->second != version_of(file)) {
    Location{file}.fail("has changed during the run");
  }
  return stream;
}

void hold_steady(const std::set<std::filesystem::path>& files) {
  for (const std::filesystem::path& file : files) steady_files()[file] = version_of(file);
}

std::size_t ids_that_fit_in(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  return error ? 0 : size / 4;
}

std::string read_whole(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << open_input(file)->rdbuf();
  return std::move(bytes).str();
}

BlockReader::BlockReader(const std::filesystem::path& file) : file_(open_input(file)) {
  namespace io = boost::iostreams;
  auto bytes = std::make_unique<io::filtering_istream>();
  if (is_gzipped(file))
    bytes->push(io::gzip_decompressor(io::gzip::default_window_bits, chunk_size), chunk_size);
  if (is_bzipped(file)) bytes->push(io::bzip2_decompressor(false, chunk_size), chunk_size);
  bytes->push(*file_, chunk_size);
  bytes_ = std::move(bytes);
}

std::size_t BlockReader::read(std::span<char> block, const Location& place) {
  bytes_->read(block.data(), std::ssize(block));
  if (bytes_->bad()) {
    std::string_view cause = "input/output error";
    if (is_gzipped(place.file)) cause = "it is truncated, damaged or not gzip data";
    if (is_bzipped(place.file)) cause = "it is truncated, damaged or not bzip2 data";
    place.fail("cannot be read{}: {}", place.line > 0 ? " past this line" : "", cause);
  }
  return static_cast<std::size_t>(bytes_->gcount());
}

LineReader::LineReader(const std::filesystem::path& file) : location_{file}, blocks_(file) {
  read_more();
  if (buffer_.starts_with(byte_order_mark)) unread_ = byte_order_mark.size();
}

bool LineReader::read_more() {
  buffer_.erase(0, std::exchange(unread_, 0));
  const std::size_t kept = buffer_.size();
  if (kept > longest_line) {
    Location{location_.file, location_.line + 1}.fail("a line may have at most {} bytes",
                                                      longest_line);
  }
  // A very long line doubles the buffer, so that it is searched only a few times.
  const std::streamsize wanted = std::max(chunk_size, std::ssize(buffer_));
  buffer_.resize(kept + static_cast<std::size_t>(wanted));
  buffer_.resize(kept + blocks_.read(std::span(buffer_).subspan(kept), location_));
  if (buffer_.find('\0', kept) != std::string::npos) {
    Location{location_.file}.fail(
        "is not UTF-8 text; save it as such, or if it is gzipped, give it a name that ends in .gz");
  }
  return buffer_.size() > kept;
}

bool LineReader::next() {
  for (words_.clear(); words_.empty();) {
    const std::optional<std::string_view> line = next_whole();
    if (!line) return false;
    split(*line);
  }
  return true;
}

std::optional<std::string_view> LineReader::next_whole() {
  while (true) {
    const std::string_view rest = std::string_view(buffer_).substr(unread_);
    const std::string_view line(rest.begin(),
                                std::ranges::find_if(rest, [](char c) { return is_line_end(c); }));
    if (line.size() == rest.size()) {
      if (read_more()) continue;
      if (buffer_.empty()) return std::nullopt;
      buffer_ += '\n';
      continue;
    }
    const char end = rest[line.size()];
    unread_ += line.size() + 1;
    const bool completes_crlf =
        std::exchange(after_return_, end == '\r') && end == '\n' && line.empty();
    if (completes_crlf) continue;
    ++location_.line;
    return line;
  }
}

void LineReader::split(std::string_view line) {
  const auto space = [](char letter) { return is_space(letter); };
  for (const auto* next = line.begin();
       (next = std::find_if_not(next, line.end(), space)) != line.end();) {
    const auto* first = std::exchange(next, std::find_if(next, line.end(), space));
    words_.emplace_back(first, next);
  }
}

bool LineReader::starts_with(std::string_view keyword) const {
  return words_[0] == keyword ||
         (words_[0].size() == keyword.size() && folded(words_[0]) == keyword);
}

void LineReader::expect(std::string_view form) const {
  if (std::ssize(words_) != std::ranges::count(form, ' ') + 1) {
    location_.fail("expected '{}', found {}", form, quote(text(0, words_.size() - 1)));
  }
}

void LineReader::require_room(std::int64_t count, std::int64_t bytes_each,
                              std::string_view plural) const {
  // A small file is let through, because reading it gives a more exact message about what it lacks.
  const std::int64_t needed = count * bytes_each;
  const std::uintmax_t size = version_of(location_.file).first;
  if (std::cmp_less(needed, longest_line) ||
      std::cmp_less_equal(needed / (is_gzipped(location_.file) ? greatest_deflate_ratio : 1), size))
    return;
  location_.fail("the file is truncated: its {} bytes cannot hold {} {}", size, count, plural);
}

std::int64_t LineReader::integer(std::size_t index, std::string_view what, std::int64_t least,
                                 std::int64_t greatest) const {
  const auto number = to_integer(words_[index]);
  if (!number || *number < least || *number > greatest) {
    location_.fail("{} must be a whole number from {} to {}, not {}", what, least, greatest,
                   quote(words_[index]));
  }
  return *number;
}

double LineReader::real(std::size_t index, std::string_view what) const {
  const auto number = to_real(words_[index]);
  if (!number) location_.fail("{} must be a number, not {}", what, quote(words_[index]));
  return *number;
}

}  // namespace waymark
