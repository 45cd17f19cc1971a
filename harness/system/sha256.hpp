#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <span>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace waymark {

/// The SHA-256 of bytes that come a piece at a time.
class Sha256 {
 public:
  Sha256();

  template <class T>
  void add(std::span<T> values) {
    add_bytes(std::as_bytes(values));
  }

  /// Returns the hash in hexadecimal.
  std::string finish();

 private:
  void add_bytes(std::span<const std::byte> bytes);

  std::shared_ptr<evp_md_ctx_st> context_;
};

/// Returns the hash of the rest of a stream.
std::string sha256_of(std::istream& input);
std::string sha256_of(std::string_view bytes);

/// The hash of this program's own file.
const std::string& program_hash();

}  // namespace waymark
