#include "algorithms/core/registry.hpp"

#include <fmt/format.h>

#include <map>
#include <stdexcept>

namespace waymark::registration {
namespace {

struct SharedState {
  std::map<std::string, std::shared_ptr<void>, std::less<>> lists;
  std::size_t admitted = 0;
  std::string first_error;
};

// The state is never destroyed, because it holds functions of plugins that may have ended by then.
SharedState& shared_state() {
  static auto* const only = new SharedState;
  return *only;
}

}  // namespace

std::shared_ptr<void>& list_of(std::string_view kind) {
  auto& lists = shared_state().lists;
  const auto found = lists.find(kind);
  return found != lists.end() ? found->second : lists[std::string(kind)];
}

bool admits(std::string_view kind, const std::string& name, std::span<const Option> options,
            std::span<const std::string> taken_names) {
  try {
    if (name.empty()) throw std::invalid_argument("it has no name");
    if (std::ranges::count(taken_names, folded(name), folded) > 0) {
      throw std::invalid_argument("that name is taken; give it another");
    }
    for (const Option& option : options) {
      if (option.current_choices == nullptr && !option.default_value.empty())
        static_cast<void>(option.parse(option.default_value));
    }
    ++shared_state().admitted;
    return true;
  } catch (const std::invalid_argument& reason) {
    if (shared_state().first_error.empty())
      shared_state().first_error = rejection(kind, name, reason.what());
    return false;
  }
}

std::string rejection(std::string_view kind, std::string_view name, std::string_view reason) {
  return fmt::format("the {} {} is refused: {}", kind, quote(name), reason);
}

void require_sound() {
  if (!shared_state().first_error.empty())
    throw std::logic_error(std::exchange(shared_state().first_error, ""));
}

std::size_t count() { return shared_state().admitted; }

}  // namespace waymark::registration
