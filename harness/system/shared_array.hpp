#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>
#include <span>

namespace waymark {

/// Memory that a process shares with those that it forks later. It starts as zeros, and takes room
/// only where it is written.
template <class T>
class SharedArray {
 public:
  explicit SharedArray(std::size_t count) {
    void* memory =
        mmap(nullptr, count * sizeof(T), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    items_ = {static_cast<T*>(memory), count};
  }
  SharedArray(const SharedArray&) = delete;
  SharedArray& operator=(const SharedArray&) = delete;
  ~SharedArray() { munmap(items_.data(), items_.size_bytes()); }

  [[nodiscard]] std::span<T> items() const { return items_; }

 private:
  std::span<T> items_;
};

}  // namespace waymark
