#pragma once

#include <algorithm>
#include <cstddef>
#include <list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "algorithms/core/options.hpp"
#include "algorithms/support/words.hpp"

namespace waymark {

/// The state that all registries share. It lives in the main program, so that plugins add to the
/// same lists as built-in code.
namespace registration {

std::shared_ptr<void>& list_of(std::string_view kind);

/// Returns whether a descriptor may be registered: it needs an unused name and valid defaults. If
/// it is rejected, the reason is kept for `require_sound`, because nothing can catch an exception
/// that is thrown while a program or a plugin starts.
bool admits(std::string_view kind, const std::string& name, std::span<const Option> options,
            std::span<const std::string> taken_names);

/// Returns the error message for a descriptor that is rejected.
std::string rejection(std::string_view kind, std::string_view name, std::string_view reason);

/// Throws `std::logic_error` if a descriptor has been rejected since the last call.
void require_sound();

/// Returns how many descriptors have been registered, of all kinds together.
std::size_t count();

}  // namespace registration

/// All descriptors of one type, sorted by name. Each has a `name`, `options` and a static `kind`.
template <class Descriptor>
class Registry {
 public:
  /// Registers a descriptor when the program starts: define one at namespace scope.
  struct Entry {
    explicit Entry(Descriptor descriptor) {
      auto& list = descriptors();
      descriptor.options = with_companions(descriptor.options);
      if (!registration::admits(Descriptor::kind, descriptor.name, descriptor.options,
                                names_of(list))) {
        return;
      }
      const auto place = std::ranges::lower_bound(list, descriptor.name, {}, &Descriptor::name);
      list.insert(place, std::move(descriptor));
      if constexpr (requires { Descriptor::after_registering(); }) Descriptor::after_registering();
    }
  };

  static const std::list<Descriptor>& all() { return descriptors(); }

  /// Returns the descriptor of that name. Throws `std::invalid_argument`, with a suggestion, if
  /// there is none.
  static const Descriptor& find(std::string_view name) {
    registration::require_sound();
    const std::size_t position = find_word(Descriptor::kind, name, names_of(all()));
    return *std::next(all().begin(), static_cast<std::ptrdiff_t>(position));
  }

  /// Updates the options whose choices and companions come from another registry.
  static void renew_options() {
    for (Descriptor& each : descriptors()) each.options = with_companions(each.options);
  }

 private:
  static std::list<Descriptor>& descriptors() {
    std::shared_ptr<void>& list = registration::list_of(Descriptor::kind);
    if (!list) list = std::make_shared<std::list<Descriptor>>();
    return *static_cast<std::list<Descriptor>*>(list.get());
  }
};

}  // namespace waymark
