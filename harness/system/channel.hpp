#pragma once

#include <chrono>
#include <cstddef>
#include <span>
#include <utility>

#include "harness/system/bytes.hpp"

namespace waymark {

/// One end of a connection between two processes of this program.
class Channel {
 public:
  /// This is thrown when the other end has been closed.
  struct Closed {};

  static std::pair<Channel, Channel> make_pair();

  Channel(Channel&& other) noexcept : socket_(std::exchange(other.socket_, -1)) {}
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  Channel& operator=(Channel&&) = delete;
  ~Channel();

  /// Whether there is something to receive, or the other end has gone, within that time.
  [[nodiscard]] bool is_ready_within(std::chrono::nanoseconds wait) const;
  static bool is_any_ready_within(std::span<const Channel* const> channels,
                                  std::chrono::nanoseconds wait);

  /// These make a channel a source and a destination for `serialize` and `deserialize`.
  friend void write_bytes(const Channel& out, std::span<const std::byte> bytes);
  friend void read_bytes(const Channel& in, std::span<std::byte> bytes);

  /// Hands one end of another connection to the process at the other end of this one.
  void send_channel(const Channel& other) const;
  [[nodiscard]] Channel receive_channel() const;

 private:
  explicit Channel(int socket) : socket_(socket) {}

  int socket_;
};

}  // namespace waymark
