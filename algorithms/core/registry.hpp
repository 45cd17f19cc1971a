#pragma once

#include <algorithm>
#include <list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "algorithms/core/options.hpp"
#include "algorithms/core/words.hpp"

namespace waymark {

/// All descriptors of one type, sorted by name. Each has a `name`, `options` and a static `kind`.
template <class Descriptor>
class Registry {
 public:
  /// Registers a descriptor when the program starts: define one at namespace scope.
  struct Entry {
    explicit Entry(Descriptor descriptor) {
      auto& list = descriptors();
      const auto place = std::ranges::lower_bound(list, descriptor.name, {}, &Descriptor::name);
      if (place != list.end() && place->name == descriptor.name) {
        throw std::logic_error("the name '" + descriptor.name + "' is registered twice");
      }
      descriptor.options = with_companions(descriptor.options);
      list.insert(place, std::move(descriptor));
    }
  };

  static const std::list<Descriptor>& all() { return descriptors(); }

  /// Throws `std::invalid_argument`, with a suggestion, if there is none of that name.
  static const Descriptor& find(std::string_view name) {
    const std::size_t position = find_word(Descriptor::kind, name, names_of(all()));
    return *std::next(all().begin(), static_cast<std::ptrdiff_t>(position));
  }

 private:
  static std::list<Descriptor>& descriptors() {
    static std::list<Descriptor> list;
    return list;
  }
};

}  // namespace waymark
