#include "harness/system/sha256.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <array>
#include <stdexcept>

#include "scenarios/formats/line_reader.hpp"

namespace waymark {

Sha256::Sha256() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  if (EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr) != 1) {
    throw std::runtime_error("OpenSSL offers no SHA-256");
  }
}

void Sha256::add_bytes(std::span<const std::byte> bytes) {
  EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size());
}

std::string Sha256::finish() {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr);
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string sha256_of(std::istream& input) {
  Sha256 hash;
  std::array<char, 1 << 16> chunk{};
  while (input.read(chunk.data(), chunk.size()).gcount() > 0) {
    hash.add(std::span(chunk).first(static_cast<std::size_t>(input.gcount())));
  }
  return hash.finish();
}

std::string sha256_of(std::string_view bytes) {
  Sha256 hash;
  hash.add(std::span(bytes));
  return hash.finish();
}

const std::string& program_hash() {
  static const std::string hash = sha256_of(*open_input("/proc/self/exe"));
  return hash;
}

}  // namespace waymark
