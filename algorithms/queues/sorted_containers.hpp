#pragma once

#include <algorithm>
#include <list>
#include <map>
#include <utility>

#include "algorithms/queues/entry.hpp"

// The simplest open lists, as baselines. They allocate for each entry, which is part of their cost.

namespace waymark {

/// A linked list, which is walked from the front to find each entry's place.
class SortedList {
 public:
  void clear() { entries_.clear(); }

  void push(Priority priority, Node node) {
    const QueueEntry entry{.priority = priority, .node = node};
    const auto is_later = [&](const QueueEntry& other) { return comes_before(entry, other); };
    entries_.insert(std::ranges::find_if(entries_, is_later), entry);
  }

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] const QueueEntry& best() const { return entries_.front(); }
  void pop() { entries_.pop_front(); }

 private:
  std::list<QueueEntry> entries_;
};

/// The standard library's balanced tree.
class Multimap {
 public:
  void clear() { entries_.clear(); }

  void push(Priority priority, Node node) {
    entries_.emplace(QueueEntry{.priority = priority, .node = node}, node);
  }

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] const QueueEntry& best() const { return entries_.begin()->first; }
  void pop() { entries_.erase(entries_.begin()); }

 private:
  struct ComesBefore {
    bool operator()(const QueueEntry& first, const QueueEntry& second) const {
      return comes_before(first, second);
    }
  };

  /// The map's key includes the node, so that ties are broken as in every other queue.
  std::multimap<QueueEntry, Node, ComesBefore> entries_;
};

}  // namespace waymark
