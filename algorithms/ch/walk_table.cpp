#include "algorithms/ch/walk_table.hpp"

#include <limits>
#include <stdexcept>
#include <vector>

namespace waymark {
namespace {

// A longer walk is stored as its two halves. Without a limit, the table would grow faster than the
// map.
constexpr std::uint32_t longest_written_out = 256;

class WalkWriter {
 public:
  explicit WalkWriter(const Derivations& derivations)
      : derivations_(derivations), walks_(derivations.size()), is_needed_(derivations.size()) {}

  WalkTable tabulate(std::span<const WalkId> wanted) {
    for (const WalkId walk : wanted) is_needed_[walk] = true;
    // Walks are written in descending order of id, and so before their parts, which can then point
    // into the nodes of the whole.
    for (auto walk = static_cast<WalkId>(walks_.size()); walk-- > 0;) {
      if (!is_needed_[walk] || walks_[walk].length != 0) continue;
      if (derivations_.steps(walk) <= longest_written_out) {
        write_out(walk);
      } else {
        split(walk);
      }
    }
    if (table_.nodes.size() > std::numeric_limits<std::uint32_t>::max()) {
      throw std::length_error("the map is too large for a contraction hierarchy");
    }
    table_.halves = located(halves_);
    table_.walks = located(wanted);
    return std::move(table_);
  }

 private:
  void write_out(WalkId whole) {
    for (pending_.push_back(whole); !pending_.empty();) {
      const WalkId walk = pending_.back();
      pending_.pop_back();
      walks_[walk] = {.place = static_cast<std::uint32_t>(table_.nodes.size()),
                      .length = derivations_.steps(walk)};
      if (derivations_.is_step(walk)) {
        table_.nodes.push_back(node_at(walk));
      } else {
        pending_.push_back(derivations_.parts(walk).second);
        pending_.push_back(derivations_.parts(walk).first);
      }
    }
  }

  void split(WalkId walk) {
    walks_[walk] = {.place = static_cast<std::uint32_t>(halves_.size())};
    for (const WalkId half : {derivations_.parts(walk).first, derivations_.parts(walk).second}) {
      halves_.push_back(half);
      is_needed_[half] = true;
    }
  }

  [[nodiscard]] HugeVector<Walk> located(std::span<const WalkId> ids) const {
    HugeVector<Walk> walks;
    walks.reserve(ids.size());
    for (const WalkId walk : ids) walks.push_back(walks_[walk]);
    return walks;
  }

  const Derivations& derivations_;
  HugeVector<Walk> walks_;
  std::vector<bool> is_needed_;
  std::vector<WalkId> halves_;
  std::vector<WalkId> pending_;
  WalkTable table_;
};

}  // namespace

WalkTable tabulate_walks(const Derivations& derivations, std::span<const WalkId> wanted) {
  return WalkWriter(derivations).tabulate(wanted);
}

}  // namespace waymark
