#pragma once

#include <filesystem>
#include <string_view>

#include "scenarios/input_error.hpp"

namespace waymark {

/// The attributes of an element, as Expat lists them.
class XmlAttributes {
 public:
  explicit XmlAttributes(const char** pairs) : pairs_(pairs) {}

  /// The attribute's value, which is empty if the element lacks it.
  std::string_view operator[](std::string_view name) const {
    for (const char** pair = pairs_; *pair != nullptr; pair += 2) {
      if (name == pair[0]) return pair[1];
    }
    return {};
  }

 private:
  const char** pairs_;
};

/// Gets the elements of an XML file in turn. `depth` is 0 for the root. If a method throws
/// `std::invalid_argument`, the reader reports it with the line.
class XmlHandler {
 public:
  virtual ~XmlHandler() = default;

  virtual void start(std::string_view name, XmlAttributes attributes, int depth) = 0;
  /// `text` is what stands between the last tag and this closing one, without the spaces around it.
  virtual void end(std::string_view name, std::string_view text, int depth) = 0;
};

/// Streams a file, which may be compressed, through Expat. If the XML is not well-formed, the
/// message says that the file cannot be read as `what`, and ends with `advice`.
void read_xml(const std::filesystem::path& file, XmlHandler& handler, std::string_view what,
              std::string_view advice);

}  // namespace waymark
