#include "harness/cli/search_files.hpp"

#include <fmt/ranges.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <numeric>

#include "algorithms/support/words.hpp"
#include "harness/cli/python.hpp"
#include "harness/pictures/geojson.hpp"
#include "harness/pictures/traces.hpp"
#include "harness/system/files.hpp"

namespace waymark {
namespace {

constexpr std::string_view posthoc_ending = ".trace.yaml";

void require_writable(const std::filesystem::path& file, const Experiment& experiment) {
  if (file.empty()) throw InputError("a file's name cannot be empty");
  for (const std::filesystem::path& input : experiment.inputs) {
    if (std::error_code ignored; std::filesystem::equivalent(file, input, ignored)) {
      Location{file}.fail("is an input, and is never overwritten");
    }
  }
  const auto folder = std::filesystem::absolute(file).parent_path();
  if (!std::filesystem::is_directory(folder)) Location{file}.fail("its folder does not exist");
  if (std::filesystem::is_directory(file)) Location{file}.fail("is a folder, not a file");
}

// Returns the ending that decides the picture's format. A special file without an ending, such as
// /dev/stdout, gets PNG.
std::string picture_ending(const std::filesystem::path& file) {
  const std::vector<std::string> endings{".png", ".pdf", ".svg", ".gif"};
  std::string ending = folded(file.extension().string());
  const std::filesystem::file_status status = std::filesystem::symlink_status(file);
  if (ending.empty() && std::filesystem::exists(status) &&
      !std::filesystem::is_regular_file(status))
    return endings[0];
  if (std::ranges::count(endings, ending) == 0)
    Location{file}.fail("a picture's name must end in one of {}", fmt::join(endings, ", "));
  return ending;
}

// If `file` is standard output, this sends all further text to standard error, so that it cannot
// corrupt the picture. Returns the path to write the picture to.
std::string reserve_stdout_for_picture(const std::string& file) {
  struct stat picture{};
  struct stat output{};
  if (stat(file.c_str(), &picture) != 0 || fstat(STDOUT_FILENO, &output) != 0 ||
      picture.st_dev != output.st_dev || picture.st_ino != output.st_ino)
    return file;
  const int original = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  return fmt::format("/proc/self/fd/{}", original);
}

// A Posthoc trace holds one search, so each algorithm after the first gets a numbered file.
void write_posthoc_files(const Picture& picture, const std::string& file) {
  for (std::size_t number = 1; const Recording& panel : picture.panels) {
    std::string own = file;
    if (number++ > 1)
      own.insert(own.size() - posthoc_ending.size(), fmt::format("-{}", number - 1));
    write_whole(own, [&](std::ostream& out) { write_posthoc(out, picture, panel); });
    fmt::print("Trace of {}: {}\n", panel.label, own);
  }
}

void write_trace(const Picture& picture, const std::string& file) {
  if (picture.panels.empty()) Location{file}.fail("no algorithm gave an answer to trace");
  for (const Recording& panel : picture.panels) {
    if (panel.expansions != 0 && panel.first.expansions.empty()) {
      Location{file}.fail("{} does not report its steps, so it cannot be traced", panel.label);
    }
  }
  if (folded(file).ends_with(posthoc_ending)) {
    write_posthoc_files(picture, file);
    return;
  }
  for (const Recording& panel : picture.panels) {
    if (panel.first.generations.empty()) {
      Location{file}.fail("{} does not report its queue; a name that ends in {} needs none",
                          panel.label, posthoc_ending);
    }
    if (panel.first.expansions.size() > most_listed_expansions) {
      Location{file}.fail(
          "the lists are for at most {} expansions, and {} has {}; a name that ends in {} takes "
          "any number",
          most_listed_expansions, panel.label, panel.first.expansions.size(), posthoc_ending);
    }
  }
  write_whole(file, [&](std::ostream& out) {
    for (std::string_view gap; const Recording& panel : picture.panels) {
      out << std::exchange(gap, "\n");
      write_lists(out, picture, panel);
    }
  });
  fmt::print("Trace: {}\n", file);
}

void draw(const Picture& picture, const std::string& file, const std::string& destination) {
  if (picture.panels.empty()) Location{file}.fail("no algorithm gave an answer to draw");
  if (!draw_picture(picture, destination, picture_ending(file)))
    Location{file}.fail("was not drawn");
  fmt::print("Picture: {}\n", file);
}

}  // namespace

std::vector<Flag> SearchFiles::flags() {
  return {{"picture", "FILE", "draw the searches as .png, .pdf or .svg, or animate them as .gif"},
          {"trace", "FILE", "write the steps as text, or for the Posthoc viewer as *.trace.yaml"},
          {"geojson", "FILE", "write the routes on a map of the Earth, for QGIS and the like"}};
}

SearchFiles::SearchFiles(const CommandLine& line, Experiment& experiment)
    : line_(&line), request_{.name = "picture", .location = {line.value_or("picture", "")}} {
  for (const Flag& flag : flags()) {
    if (line.has(flag.name)) require_writable(line.flags.at(flag.name), experiment);
  }
  request_.wants_steps = line.has("picture") || line.has("trace");
  request_.configs.resize(experiment.algorithms.size());
  std::iota(request_.configs.begin(), request_.configs.end(), 0);
  experiment.pictures.emplace();
  if (!line.has("picture")) return;
  if (experiment.kind->pictures.scene.empty())
    throw InputError(fmt::format("the problem {} has no pictures", experiment.kind->name));
  static_cast<void>(picture_ending(line.flags.at("picture")));
  picture_destination_ = reserve_stdout_for_picture(line.flags.at("picture"));
  experiment.pictures->push_back(request_);
}

bool SearchFiles::are_wanted() const {
  return std::ranges::any_of(flags(), [&](const Flag& flag) { return line_->has(flag.name); });
}

void SearchFiles::require_suitable(const AnyMap& map) const {
  if (line_->has("geojson") && !is_on_earth(map)) {
    throw InputError(
        "--geojson needs a map with longitudes and latitudes; give its 'coordinates', and if need "
        "be 'coordinates_are: lonlat'");
  }
}

ExitStatus SearchFiles::write(const Picture& picture) const {
  try {
    if (line_->has("picture")) draw(picture, line_->flags.at("picture"), picture_destination_);
    if (line_->has("trace")) write_trace(picture, line_->flags.at("trace"));
    if (line_->has("geojson")) {
      write_whole(line_->flags.at("geojson"),
                  [&](std::ostream& out) { write_geojson(out, picture); });
      fmt::print("Routes: {}\n", line_->flags.at("geojson"));
    }
    return ExitStatus::done;
  } catch (const InputError& error) {
    fmt::print(stderr, "waymark: {}\n", error.what());
    return ExitStatus::bad_input;
  }
}

}  // namespace waymark
