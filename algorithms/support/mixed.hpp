#pragma once

#include <cstdint>

namespace waymark {

/// A hash that is the same on every platform: the finaliser of SplitMix64 (Steele, Lea and Flood
/// 2014).
constexpr std::uint64_t mixed(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58'476D'1CE4'E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D0'49BB'1331'11EB;
  return bits ^ (bits >> 31);
}

}  // namespace waymark
