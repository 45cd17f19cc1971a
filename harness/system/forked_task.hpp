#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>

#include "harness/system/bytes.hpp"
#include "harness/system/channel.hpp"

namespace waymark {

/// Work of the harness's own that a forked process does meanwhile. It is killed if it is dropped.
class ForkedTask {
 public:
  explicit ForkedTask(const std::function<ByteBuffer()>& work);
  ForkedTask(const ForkedTask&) = delete;
  ForkedTask& operator=(const ForkedTask&) = delete;
  ~ForkedTask();

  /// It is ready when `result` is.
  [[nodiscard]] const Channel& channel() const { return channel_; }

  /// Waits for what the work returns. There is nothing if it threw or died.
  [[nodiscard]] std::optional<ByteBuffer> result() const;

 private:
  ForkedTask(const std::function<ByteBuffer()>& work, std::pair<Channel, Channel> ends);

  Channel channel_;
  pid_t process_;
};

}  // namespace waymark
