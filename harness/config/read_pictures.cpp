#include <algorithm>
#include <cctype>
#include <set>

#include "harness/config/sections.hpp"
#include "harness/config/series.hpp"

namespace waymark {
namespace {

constexpr std::size_t longest_name = 100;

// Returns the index of `label` in `labels`. An exact match wins over one in another letter case.
std::size_t find_label(std::string_view kind, const Field& label,
                       const std::vector<std::string>& labels) {
  const auto exact = std::ranges::find(labels, label.text());
  if (exact != labels.end()) return static_cast<std::size_t>(exact - labels.begin());
  return label.location().blame([&] { return find_word(kind, label.text(), labels); });
}

// A scenario's name stands for the first of its settings.
std::size_t setting_named(const Field* scenario, const std::vector<Setting>& settings) {
  if (scenario == nullptr) return 0;
  std::vector<std::string> names;
  for (const Setting& setting : settings)
    names.insert(names.end(), {setting.title, setting.scenario});
  return find_label("scenario", *scenario, names) / 2;
}

// A map is given by its name in the results, or by its index from 0.
std::size_t workload_named(const Field* map, const std::vector<Workload>& workloads) {
  if (map == nullptr) return 0;
  if (to_integer(map->text())) {
    return static_cast<std::size_t>(map->integer("map", {0, std::ssize(workloads) - 1}));
  }
  std::vector<std::string> names(workloads.size());
  std::ranges::transform(workloads, names.begin(), &Workload::map_name);
  return find_label("map", *map, names);
}

std::vector<std::size_t> configs_named(const Field* algorithms, const Experiment& experiment) {
  if (algorithms == nullptr) return {};
  std::vector<std::size_t> chosen;
  for (const Field& name : algorithms->one_or_more()) {
    name.location().blame([&] {
      std::ranges::copy(configs_called("algorithm", name.text(), experiment.algorithms),
                        std::back_inserter(chosen));
    });
  }
  if (chosen.size() > PictureRequest::most_panels)
    algorithms->location().fail("a picture has at most {} algorithms", PictureRequest::most_panels);
  return chosen;
}

PictureRequest read_request(const Section& section, const Experiment& experiment,
                            std::size_t number) {
  section.allow_only({"name", "scenario", "map", "query", "algorithms", "replan"});
  PictureRequest request{.name = PictureRequest::default_name(number),
                         .location = section.location()};
  if (const Field* name = section.find("name")) {
    request.name = name->text();
    const auto is_plain = [](unsigned char letter) {
      return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
    };
    if (!std::ranges::all_of(request.name, is_plain) || request.name.size() > longest_name) {
      name->location().fail("a picture's name takes up to {} of a-z, A-Z, 0-9, - and _, not {}",
                            longest_name, quote(request.name));
    }
  }
  request.setting = setting_named(section.find("scenario"), experiment.settings);
  request.workload =
      workload_named(section.find("map"), experiment.settings[request.setting].workloads);
  request.configs = configs_named(section.find("algorithms"), experiment);
  if (const Field* query = section.find("query"))
    request.query = query->integer("query", {0, max_tasks});
  if (const Field* replan = section.find("replan")) {
    if (!experiment.kind->pictures.has_replans)
      replan->location().fail("the problem {} has no replans", experiment.kind->name);
    request.replan = replan->integer("replan", {1, max_tasks});
  }
  return request;
}

}  // namespace

std::vector<PictureRequest> read_pictures(const Field& pictures, const Experiment& experiment) {
  if (pictures.is_list() && pictures.node().size() == 0) return {};
  if (!pictures.is_list() && !pictures.is_mapping()) {
    const std::string word = folded(pictures.text());
    if (word == "none" || word == "no" || word == "false") return {};
    pictures.location().fail(
        "pictures must be 'none', or a list as in [{{scenario: roads, query: 3}}]");
  }
  if (experiment.kind->pictures.scene.empty())
    pictures.location().fail("the problem {} has no pictures", experiment.kind->name);
  std::vector<PictureRequest> requests;
  for (std::set<std::string> names; const Field& item : pictures.one_or_more()) {
    requests.push_back(read_request(Section(item), experiment, requests.size() + 1));
    if (!names.insert(requests.back().name).second) {
      item.location().fail("two pictures are named {}", quote(requests.back().name));
    }
  }
  return requests;
}

}  // namespace waymark
