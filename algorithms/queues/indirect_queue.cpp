#include "algorithms/queues/indirect_queue.hpp"

#include <utility>

#include "algorithms/queues/heap.hpp"
#include "algorithms/queues/indexed_heap.hpp"
#include "algorithms/queues/radix_heap.hpp"
#include "algorithms/queues/sorted_containers.hpp"

namespace waymark {
namespace {

struct DecreaseKeyHeap : IndexedHeap {
  using IndexedHeap::IndexedHeap;

  void push(Priority priority, Node node) { put(priority, node); }
};

template <class Queue>
class BoundQueue final : public IndirectQueue::Interface {
 public:
  explicit BoundQueue(Queue queue) : queue_(std::move(queue)) {}

  void clear() override { queue_.clear(); }
  void push(Priority priority, Node node) override { queue_.push(priority, node); }
  const QueueEntry* best() override { return queue_.empty() ? nullptr : &queue_.best(); }
  void pop() override { queue_.pop(); }

  [[nodiscard]] std::optional<std::int64_t> percolates() const override {
    if constexpr (requires { queue_.percolates(); }) return queue_.percolates();
    return std::nullopt;
  }

 private:
  Queue queue_;
};

std::unique_ptr<IndirectQueue::Interface> queue_named(std::string_view name,
                                                      std::size_t node_count) {
  const auto bound = []<class Queue>(Queue queue) {
    return std::make_unique<BoundQueue<Queue>>(std::move(queue));
  };
  if (name == "sorted-list") return bound(SortedList());
  if (name == "multimap") return bound(Multimap());
  if (name == "binary-heap") return bound(DecreaseKeyHeap({}, node_count));
  if (name == "radix") return bound(RadixHeap());
  return bound(Heap());
}

}  // namespace

Option queue_option() {
  return {.name = "queue",
          .domain = Choices{"auto", "heap", "binary-heap", "radix", "multimap", "sorted-list"},
          .default_value = "auto",
          .help = "the open list; auto is buckets tuned to the search, and heap is 4-ary",
          .others_are_indirect = true};
}

IndirectQueue::IndirectQueue(std::string_view name, std::size_t node_count)
    : queue_(queue_named(name, node_count)) {}

}  // namespace waymark
