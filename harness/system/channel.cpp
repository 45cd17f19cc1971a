#include "harness/system/channel.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <vector>

namespace waymark {
namespace {

template <class Bytes, class Transfer>
void transfer_all(Bytes bytes, Transfer transfer) {
  while (!bytes.empty()) {
    const ssize_t done = TEMP_FAILURE_RETRY(transfer(bytes));
    if (done <= 0) throw Channel::Closed{};
    bytes = bytes.subspan(static_cast<std::size_t>(done));
  }
}

// A message of one byte that carries a file descriptor, as in unix(7).
struct DescriptorMessage {
  char byte = 0;
  iovec data{.iov_base = &byte, .iov_len = 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr header{.msg_name = nullptr,
                .msg_namelen = 0,
                .msg_iov = &data,
                .msg_iovlen = 1,
                .msg_control = control.data(),
                .msg_controllen = control.size(),
                .msg_flags = 0};
};

}  // namespace

std::pair<Channel, Channel> Channel::make_pair() {
  std::array<int, 2> sockets{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot connect to a worker");
  }
  return {Channel(sockets[0]), Channel(sockets[1])};
}

Channel::~Channel() {
  if (socket_ >= 0) close(socket_);
}

bool Channel::is_ready_within(std::chrono::nanoseconds wait) const {
  return is_any_ready_within(std::array{this}, wait);
}

bool Channel::is_any_ready_within(std::span<const Channel* const> channels,
                                  std::chrono::nanoseconds wait) {
  using std::chrono::milliseconds;
  const auto bounded =
      std::clamp(std::chrono::ceil<milliseconds>(wait), milliseconds(0), milliseconds(60'000));
  std::vector<pollfd> wanted;
  for (const Channel* channel : channels)
    wanted.push_back({.fd = channel->socket_, .events = POLLIN, .revents = 0});
  return poll(wanted.data(), wanted.size(), static_cast<int>(bounded.count())) > 0;
}

void Channel::send_channel(const Channel& other) const {
  DescriptorMessage message;
  cmsghdr* const rights = CMSG_FIRSTHDR(&message.header);
  rights->cmsg_len = CMSG_LEN(sizeof(int));
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(rights), &other.socket_, sizeof(int));
  if (TEMP_FAILURE_RETRY(sendmsg(socket_, &message.header, MSG_NOSIGNAL)) <= 0) throw Closed{};
}

Channel Channel::receive_channel() const {
  DescriptorMessage message;
  if (TEMP_FAILURE_RETRY(recvmsg(socket_, &message.header, MSG_CMSG_CLOEXEC)) <= 0) throw Closed{};
  const cmsghdr* const rights = CMSG_FIRSTHDR(&message.header);
  if (rights == nullptr) throw Closed{};
  int received = -1;
  std::memcpy(&received, CMSG_DATA(rights), sizeof(int));
  return Channel(received);
}

void write_bytes(const Channel& out, std::span<const std::byte> bytes) {
  transfer_all(bytes, [&](auto rest) {
    return ::send(out.socket_, rest.data(), rest.size(), MSG_NOSIGNAL);
  });
}

void read_bytes(const Channel& in, std::span<std::byte> bytes) {
  transfer_all(bytes, [&](auto rest) { return recv(in.socket_, rest.data(), rest.size(), 0); });
}

}  // namespace waymark
