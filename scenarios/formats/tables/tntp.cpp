#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "algorithms/support/words.hpp"
#include "scenarios/formats/line_reader.hpp"
#include "scenarios/formats/tables/node_coordinates.hpp"
#include "scenarios/formats/tables/usual_columns.hpp"
#include "scenarios/networks/turns.hpp"

namespace waymark {
namespace {

// A file without headings that fit its links has its columns in this order.
Headings standard_tntp_headings() {
  return Headings({"init_node", "term_node", "capacity", "length", "free_flow_time", "b", "power",
                   "speed", "toll", "link_type"});
}

// Headings may have spaces in them, and are then separated by tabs.
Headings tntp_headings_in(std::string_view line) {
  const bool has_tabs = line.find('\t') != std::string_view::npos;
  std::vector<std::string> cells;
  boost::split(cells, line, [&](char letter) { return letter == (has_tabs ? '\t' : ' '); });
  for (std::string& cell : cells) boost::trim(cell);
  std::erase_if(cells, [](const std::string& cell) { return Headings::key_of(cell).empty(); });
  return Headings(std::move(cells));
}

class TntpReader {
 public:
  explicit TntpReader(const MapFile& file)
      : file_(&file), lines_(file.path), builder_(ids_that_fit_in(file.path)) {}

  Graph read() && {
    while (lines_.next()) {
      const std::string_view line = lines_.text(0, lines_.words().size() - 1);
      lines_.location().blame([&] {
        if (line.starts_with('<')) {
          read_metadata(line);
        } else if (!line.starts_with('~')) {
          read_link();
        } else if (links_ == 0) {
          note_headings(tntp_headings_in(line));
        }
      });
    }
    const Location place{file_->path};
    if (links_ == 0) place.fail("has no links");
    if (stated_links_ && links_ != *stated_links_)
      place.fail("has {} links, but its <NUMBER OF LINKS> is {}", links_, *stated_links_);
    // A node of the stated number may have no link, and can still be the end of a query.
    if (builder_.has_ids_within(1, stated_nodes_) && stated_nodes_ <= 2 * links_ &&
        file_->companions.empty()) {
      for (NodeId id = 1; id <= stated_nodes_; ++id) builder_.node(id);
    }
    GraphParts parts = with_node_table(std::move(builder_), *file_);
    for (const Headings* each : {&headings_, &original_headings_}) {
      if (parts.unit_name.empty() && weight_ < each->size())
        parts.unit_name = unit_of_column(*each, weight_);
    }
    return place.blame([&] {
      close_zones(parts);
      return Graph(std::move(parts));
    });
  }

 private:
  void read_metadata(std::string_view line) {
    const std::size_t close = std::min(line.find('>'), line.size() - 1);
    const std::string key = Headings::key_of(line.substr(0, close));
    const std::string value = boost::trim_copy(std::string(line.substr(close + 1)));
    const auto number = [&](std::int64_t greatest) {
      const std::optional<std::int64_t> own = to_integer(value);
      if (!own || *own < 0 || *own > greatest) {
        reject("{} must be a whole number from 0 to {}, not {}", quote(line.substr(0, close + 1)),
               greatest, quote(value));
      }
      return *own;
    };
    if (key == "numberofnodes") stated_nodes_ = number(max_nodes);
    if (key == "numberoflinks") stated_links_ = number(max_arcs);
    if (key == "firstthrunode") first_through_node_ = number(std::numeric_limits<NodeId>::max());
    if (key == "originalheader") original_headings_ = tntp_headings_in(value);
    if (key == "totalodflow")
      reject("this is a file of trips; the map is the one whose name ends in _net.tntp");
  }

  // Other comments may stand beside the one that has the headings.
  void note_headings(Headings headings) {
    if (headings.has("capacity") || headings.has("length") || headings.has("free_flow_time") ||
        has_end_columns(headings, Options()))
      headings_ = std::move(headings);
  }

  // A heading may go on with its unit, as in "Free Flow Time (min)".
  void find_columns() {
    const Headings headings = headings_.size() == columns_ ? headings_ : standard_tntp_headings();
    ends_ = end_columns(headings, Options());
    const std::string& name = file_->options.choice("weight");
    const std::string wanted = Headings::key_of(name);
    const auto is_meant = [&](const std::string& key) {
      return key.starts_with(wanted) || (wanted == "freeflowtime" && key.starts_with("fft"));
    };
    weight_ = headings.find({name}).value_or(0);
    while (weight_ < headings.size() && !is_meant(headings.key(weight_))) ++weight_;
    if (weight_ >= std::min(headings.size(), columns_)) {
      reject("the links have no column {}; choose 'weight' from {}", quote(name),
             headings.listed());
    }
  }

  // Values are separated by any run of spaces and tabs, but an empty one shows only between tabs.
  [[nodiscard]] std::vector<std::string_view> cells_of_link() const {
    const auto without_semicolon = [](std::vector<std::string_view> cells) {
      if (cells.back().ends_with(';')) cells.back().remove_suffix(1);
      if (cells.back().empty()) cells.pop_back();
      return cells;
    };
    const std::vector<std::string_view>& words = lines_.words();
    std::vector<std::string_view> cells = without_semicolon(words);
    const std::size_t wanted = links_ == 0 ? headings_.size() : columns_;
    if (cells.size() >= wanted) return cells;
    std::vector<std::string_view> with_empty{words[0]};
    for (std::size_t next = 1; next < words.size(); ++next) {
      for (auto tabs = std::count(words[next - 1].end(), words[next].begin(), '\t'); tabs > 1;
           --tabs)
        with_empty.emplace_back();
      with_empty.push_back(words[next]);
    }
    with_empty = without_semicolon(with_empty);
    return with_empty.size() == wanted ? with_empty : cells;
  }

  void read_link() {
    const std::vector<std::string_view> cells = cells_of_link();
    if (cells.empty()) return;
    if (cells.size() < 3 || !to_integer(cells[1])) {
      reject(
          "expected a link as 'init_node term_node capacity length free_flow_time ...', found {}; "
          "the map is the file whose name ends in _net.tntp",
          quote(lines_.text(0, lines_.words().size() - 1)));
    }
    if (links_++ == 0) {
      columns_ = cells.size();
      find_columns();
    }
    if (cells.size() != columns_)
      reject("this link has {} values, but the first has {}", cells.size(), columns_);
    const std::string_view from = cells[ends_[0]];
    const std::string_view to = cells[ends_[1]];
    const std::optional<NodeId> tail_id = to_integer(from);
    const std::optional<NodeId> head_id = to_integer(to);
    if (!tail_id || !head_id)
      reject("a link's nodes must be whole numbers, not {} and {}", quote(from), quote(to));
    const Node tail = builder_.node(*tail_id);
    const Node head = builder_.node(*head_id);
    // A link with no length and no speed may have no time either, and cannot be used.
    if (cells[weight_].empty()) return;
    if (const auto weight = to_weight(cells[weight_], from, to))
      builder_.add_arc(tail, head, *weight);
  }

  // A route may start or end at a zone below the first through node, but not pass through it.
  void close_zones(GraphParts& parts) const {
    if (first_through_node_ <= 1) return;
    if (!parts.names.empty()) reject("the ids in the file of nodes must be whole numbers");
    std::erase_if(parts.arcs, [](const Arc& arc) { return arc.tail == arc.head; });
    TurnRules rules{.passages = std::vector<Passage>(parts.node_count)};
    std::ranges::transform(parts.ids, rules.passages.begin(), [&](NodeId id) {
      return id < first_through_node_ ? Passage::none : Passage::free;
    });
    copy_junctions(parts, rules);
  }

  const MapFile* file_;
  LineReader lines_;
  GraphBuilder builder_;
  Headings headings_;
  Headings original_headings_;
  std::int64_t stated_nodes_ = 0;
  std::optional<std::int64_t> stated_links_;
  NodeId first_through_node_ = 1;
  std::int64_t links_ = 0;
  std::size_t columns_ = 0;
  Headings::Columns ends_{};
  std::size_t weight_ = 0;
};

std::vector<Option> tntp_options() {
  std::vector<Option> options{column_option("weight", "the heading of the weight")};
  options[0].default_value = "free_flow_time";
  std::ranges::copy(node_table_options(), std::back_inserter(options));
  return options;
}

const MapFormats::Entry tntp_entry({
    .name = "tntp",
    .summary = "A network of Transportation Networks for Research",
    .endings = {"_net.tntp", ".tntp"},
    .options = tntp_options(),
    .companions = {{"coordinates", "a file of the nodes' coordinates", "_node.tntp"}},
    .read = [](const MapFile& file) { return TntpReader(file).read(); },
});

}  // namespace
}  // namespace waymark
