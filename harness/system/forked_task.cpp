#include "harness/system/forked_task.hpp"

#include <csignal>
#include <cstdlib>

#include "harness/system/processes.hpp"

namespace waymark {

ForkedTask::ForkedTask(const std::function<ByteBuffer()>& work)
    : ForkedTask(work, Channel::make_pair()) {}

ForkedTask::ForkedTask(const std::function<ByteBuffer()>& work, std::pair<Channel, Channel> ends)
    : channel_(std::move(ends.first)), process_(fork_child()) {
  if (process_ > 0) return;
  try {
    serialize(ends.second, work());
  } catch (...) {
    std::_Exit(EXIT_FAILURE);
  }
  std::_Exit(EXIT_SUCCESS);
}

ForkedTask::~ForkedTask() {
  kill(process_, SIGKILL);
  wait_for(process_);
}

std::optional<ByteBuffer> ForkedTask::result() const {
  try {
    return deserialized<ByteBuffer>(channel_);
  } catch (const Channel::Closed&) {
    return std::nullopt;
  }
}

}  // namespace waymark
