#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>

#include "harness/system/bytes.hpp"
#include "harness/system/channel.hpp"

namespace waymark {

/// Runs a function of the harness in a forked process, which the destructor kills.
class ForkedTask {
 public:
  explicit ForkedTask(const std::function<ByteBuffer()>& work);
  ForkedTask(const ForkedTask&) = delete;
  ForkedTask& operator=(const ForkedTask&) = delete;
  ~ForkedTask();

  /// The channel becomes ready when the result is available, or the process has died.
  [[nodiscard]] const Channel& channel() const { return channel_; }

  /// Waits for the function's result. Returns nothing if it threw or the process died.
  [[nodiscard]] std::optional<ByteBuffer> result() const;

 private:
  ForkedTask(const std::function<ByteBuffer()>& work, std::pair<Channel, Channel> ends);

  Channel channel_;
  pid_t process_;
};

}  // namespace waymark
