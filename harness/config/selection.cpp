#include "harness/config/selection.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/support/words.hpp"

namespace waymark {
namespace {

SampleSize read_sample_size(const Field& field) {
  const std::string text = field.text();
  if (text.ends_with('%')) {
    const auto percent = to_real(text.substr(0, text.find_last_not_of(" %") + 1));
    if (percent && *percent > 0 && *percent <= 100) return {.fraction = *percent / 100};
  } else if (const auto count = to_integer(text); count == 1 && text != "1") {
    field.location().fail("sample is {}; write 1 for one query, or 100% for all", quote(text));
  } else if (count && *count > 0) {
    return {.count = *count};
  } else if (const auto fraction = to_real(text); fraction && *fraction > 0 && *fraction < 1) {
    return {.fraction = *fraction};
  }
  field.location().fail(
      "sample must be a number of queries, or a fraction such as 0.05 or 5%, not {}", quote(text));
}

}  // namespace

Selection::Selection(const Section& queries, std::vector<std::string> other_keys,
                     std::span<const Option> other_options, SettingContext& context)
    : location_(queries.location()), seed_(context.seed), scenario_(context.scenario) {
  const std::vector<Option> options{
      {.name = "first", .domain = IntegerRange{0, max_tasks}, .default_value = "0", .help = ""},
      {.name = "every", .domain = IntegerRange{1, max_tasks}, .default_value = "1", .help = ""},
      {.name = "limit", .domain = IntegerRange{1, max_tasks}, .default_value = "", .help = ""}};
  other_keys.emplace_back("sample");
  std::ranges::copy(names_of(other_options), std::back_inserter(other_keys));
  queries.allow_only(other_keys, options);
  const Options values = queries.read(options, queries_prefix, context.parameters);
  first_ = values.integer("first");
  every_ = values.integer("every");
  limit_ = values.has("limit") ? values.integer("limit") : max_tasks;
  if (const Field* given = queries.find("sample")) {
    const SampleSize size = sample_.emplace(read_sample_size(*given));
    std::string text = size.count > 0 ? to_text(size.count) : fmt::format("{}", size.fraction);
    if (size.count == 0 && size.fraction == 1) text = "100%";
    context.parameters.push_back(queries.parameter(queries_prefix, "sample", text));
  }
}

std::int64_t Selection::count_of(std::int64_t available) const {
  if (first_ >= available) {
    location_.fail("first is {}, but there are only {} queries", first_, available);
  }
  const std::int64_t count = std::min(limit_, (available - first_ + every_ - 1) / every_);
  return sample_ ? std::llround(sample_->expected_of(count)) : count;
}

std::int64_t Selection::count_in(const ForEachTask& whole_set, std::uint64_t instance,
                                 const std::string& name) const {
  std::int64_t count = 0;
  const auto count_one = [&](const Task&) { return ++count > 0; };
  whole_set(count_one);
  const std::int64_t expected = count_of(std::exchange(count, 0));
  if (!sample_) return expected;
  choose(whole_set, instance, name, count_one);
  return count;
}

void Selection::choose(const ForEachTask& whole_set, std::uint64_t instance,
                       const std::string& name, const OnTask& on_task) const {
  const auto thinned_set = [&](const OnTask& on_kept) {
    whole_set([&, index = -first_](const Task& task) mutable {
      const std::int64_t place = index++;
      return place < 0 || place % every_ != 0 || (on_kept(task) && (place / every_) + 1 < limit_);
    });
  };
  if (!sample_) {
    thinned_set(on_task);
    return;
  }
  pass_on_sample(thinned_set, *sample_, Random(seed_, scenario_, instance, "sample " + name),
                 on_task);
}

}  // namespace waymark
