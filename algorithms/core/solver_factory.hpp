#pragma once

#include <any>
#include <concepts>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

#include "algorithms/search/solver.hpp"

namespace waymark {

struct Setup;

/// An algorithm's `.prepare`: any function that takes a `Setup` and returns a `std::unique_ptr` to
/// a solver.
///
/// Each kind of problem has a solver interface of its own, such as `Solver` or `Replanner`. That
/// class names itself with `using Interface = ...`, and so the factory knows which one it makes
/// without this header naming them all.
class SolverFactory {
 public:
  SolverFactory() = default;

  template <class Prepare>
    requires(!std::same_as<Prepare, SolverFactory>)
  SolverFactory(Prepare prepare)
      : function_(Function<typename Made<Prepare>::Interface>(std::move(prepare))) {}

  template <class Interface>
  [[nodiscard]] bool makes() const {
    return std::any_cast<Function<Interface>>(&function_) != nullptr;
  }

  /// Throws `std::bad_any_cast` unless the factory `makes` that interface.
  template <class Interface>
  [[nodiscard]] std::unique_ptr<Interface> make(const Setup& setup) const {
    return std::any_cast<const Function<Interface>&>(function_)(setup);
  }

  /// Prepares an algorithm for the shortest-path problem.
  std::unique_ptr<Solver> operator()(const Setup& setup) const { return make<Solver>(setup); }

 private:
  template <class Interface>
  using Function = std::function<std::unique_ptr<Interface>(const Setup&)>;
  template <class Prepare>
  using Made = typename std::invoke_result_t<Prepare, const Setup&>::element_type;

  std::any function_;
};

}  // namespace waymark
