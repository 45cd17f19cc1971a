// The parent's side of a worker.

#include "harness/run/worker.hpp"

#include <utility>

namespace waymark {

void Worker::use_fresh_process() {
  is_fresh_ = true;
  if (process_ && (!forks_passes_ || !process_->is_alive())) process_.reset();
}

std::optional<WorkerFailure> Worker::get_ready() {
  if (process_) return std::nullopt;
  process_ = std::make_unique<GuardedProcess>(
      assignment_.limits, [&](const Channel& channel, WorkerStatus& worker_status) {
        serve(assignment_, channel, worker_status);
      });
  PreparationReply reply;
  const auto receive = [&](const Channel& channel) { deserialize(channel, reply); };
  if (auto failure = process_->ask([](const Channel&) {}, receive)) {
    process_.reset();
    return failure;
  }
  forks_passes_ = reply.forks_passes;
  if (!prepared_) prepared_ = std::move(reply);
  return std::nullopt;
}

std::optional<WorkerFailure> Worker::run(const BlockRequest& request, BlockReply& reply) {
  if (auto failure = get_ready()) return failure;
  if (std::exchange(is_fresh_, false) && forks_passes_) process_->start_copy();
  std::optional<WorkerFailure> failure =
      process_->ask([&](const Channel& channel) { serialize(channel, request); },
                    [&](const Channel& channel) { deserialize(channel, reply); });
  if (failure) use_fresh_process();
  return failure;
}

}  // namespace waymark
