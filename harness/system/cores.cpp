#include "harness/system/cores.hpp"

#include <sched.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "harness/system/machine.hpp"
#include "scenarios/input_error.hpp"

namespace waymark {
namespace {

int first_sibling_of(int core) {
  int first = core;
  std::ifstream(fmt::format("/sys/devices/system/cpu/cpu{}/topology/thread_siblings_list", core)) >>
      first;
  return first;
}

}  // namespace

Cores::Cores(std::size_t count) {
  std::vector<int> usable = usable_cores();
  if (count > usable.size()) {
    throw InputError(
        fmt::format("--jobs is {}, but only {} cores can be used here", count, usable.size()));
  }
  // Start at the current core, because the kernel will have chosen an idle one if there is any.
  std::ranges::rotate(usable, std::ranges::find(usable, sched_getcpu()));
  const auto take_if = [&](auto is_free) {
    for (const int core : usable) {
      if (cores_.size() < count && std::ranges::count(cores_, core) == 0 && is_free(core))
        cores_.push_back(core);
    }
  };
  take_if([&](int core) {
    return reserve("physical", first_sibling_of(core)) && reserve("logical", core);
  });
  take_if([&](int core) { return reserve("logical", core); });
  take_if([](int) { return true; });
}

Cores::~Cores() {
  for (const int descriptor : reservations_) close(descriptor);
}

// Reserves a core against other runs by binding a name in Linux's abstract socket namespace. Such a
// name has one owner, needs no file, and is freed when its process ends.
bool Cores::reserve(const char* kind, int number) {
  sockaddr_un name{.sun_family = AF_UNIX, .sun_path = {}};
  fmt::format_to_n(&name.sun_path[1], sizeof(name.sun_path) - 1, "waymark {} core {}", kind,
                   number);
  const int descriptor = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (descriptor < 0) return false;
  reservations_.push_back(descriptor);
  return bind(descriptor, reinterpret_cast<const sockaddr*>(&name), sizeof(name)) == 0;
}

void Cores::pin_to(std::size_t index) const {
  cpu_set_t only;
  CPU_ZERO(&only);
  CPU_SET(cores_[index], &only);
  sched_setaffinity(0, sizeof(only), &only);
}

}  // namespace waymark
