#pragma once

#include <yaml-cpp/yaml.h>

#include <string>
#include <string_view>

namespace waymark {

/// Writes a key and its text. The text is always quoted, so that no reader takes a name such as
/// "no" or "1e3" for a value of another type.
inline void put_text(YAML::Emitter& out, std::string_view key, std::string_view text) {
  out << std::string(key) << YAML::DoubleQuoted << std::string(text);
}

template <class Texts>
void put_texts(YAML::Emitter& out, std::string_view key, const Texts& texts) {
  out << std::string(key) << YAML::BeginSeq;
  for (const std::string& text : texts) out << YAML::DoubleQuoted << text;
  out << YAML::EndSeq;
}

/// Quotes text for JSON, which YAML reads too.
inline std::string json_string(const std::string& text) {
  YAML::Emitter out;
  out << YAML::EscapeAsJson << YAML::DoubleQuoted << text;
  return out.c_str();
}

}  // namespace waymark
