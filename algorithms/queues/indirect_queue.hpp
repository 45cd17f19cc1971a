#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "algorithms/core/options.hpp"
#include "algorithms/queues/entry.hpp"

namespace waymark {

/// Returns the option `queue`, which chooses a search's open list.
Option queue_option();

/// Wraps any queue that the option `queue` names behind an indirect call, so that algorithms need
/// not be compiled again for each type of queue.
class IndirectQueue {
 public:
  class Interface {
   public:
    virtual ~Interface() = default;

    virtual void clear() = 0;
    virtual void push(Priority priority, Node node) = 0;
    /// Returns the best entry, or null if the queue is empty. The pointer is valid until the queue
    /// is changed.
    virtual const QueueEntry* best() = 0;
    virtual void pop() = 0;
    [[nodiscard]] virtual std::optional<std::int64_t> percolates() const = 0;
  };

  /// Makes the queue of that name. `auto` gives the 4-ary heap here.
  IndirectQueue(std::string_view name, std::size_t node_count);

  void clear(Cost /*first_key*/) { queue_->clear(); }
  void push(Priority priority, Node node) { queue_->push(priority, node); }

  template <class IsStale, class LookAhead>
  bool find_best(IsStale is_stale, LookAhead /*look_ahead*/, Cost /*exact_from*/) {
    while ((best_ = queue_->best()) != nullptr && is_stale(best_->node)) pop();
    return best_ != nullptr;
  }

  [[nodiscard]] Node best_node() const { return best_->node; }
  [[nodiscard]] Cost best_key() const { return best_->priority.key; }
  void pop() { queue_->pop(); }
  [[nodiscard]] std::optional<std::int64_t> percolates() const { return queue_->percolates(); }

 private:
  std::unique_ptr<Interface> queue_;
  const QueueEntry* best_ = nullptr;
};

}  // namespace waymark
