#include "scenarios/formats/xml_reader.hpp"

#include <expat.h>
#include <exception>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

constexpr int deepest_nesting = 100;

class XmlParser {
 public:
  XmlParser(const std::filesystem::path& file, XmlHandler& handler)
      : place_{file}, handler_(&handler), parser_(XML_ParserCreate(nullptr), XML_ParserFree) {
    if (!parser_) throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(parser_.get(), guarded<&XmlParser::on_start>,
                          guarded<&XmlParser::on_end>);
    XML_SetCharacterDataHandler(parser_.get(), guarded<&XmlParser::on_text>);
    XML_SetEntityDeclHandler(parser_.get(), guarded<&XmlParser::on_entity>);
  }

  void parse(std::string_view what, std::string_view advice) {
    BlockReader blocks(place_.file);
    std::vector<char> block(std::size_t{1} << 18);
    for (std::size_t size = 1; size > 0;) {
      size = blocks.read(block, place_);
      const bool is_sound = XML_Parse(parser_.get(), block.data(), static_cast<int>(size),
                                      size == 0 ? 1 : 0) == XML_STATUS_OK;
      if (failure_) place_.blame([&] { std::rethrow_exception(failure_); });
      note_line();
      if (!is_sound) {
        place_.fail(
            "cannot be read as {}: {}; {}", what,
            size == 0 ? "it ends too early" : XML_ErrorString(XML_GetErrorCode(parser_.get())),
            advice);
      }
      bytes_since_tag_ += size;
      if (bytes_since_tag_ > longest_line + block.size())
        place_.fail("a tag or a value may have at most {} bytes", longest_line);
    }
  }

 private:
  // An exception must not pass through Expat's C code, so it is kept until the parser has returned.
  template <auto Method, class... Arguments>
  static void guarded(void* user_data, Arguments... arguments) {
    auto& self = *static_cast<XmlParser*>(user_data);
    if (self.failure_) return;
    try {
      (self.*Method)(arguments...);
    } catch (...) {
      self.failure_ = std::current_exception();
      self.note_line();
      XML_StopParser(self.parser_.get(), XML_FALSE);
    }
  }

  void note_line() {
    place_.line = static_cast<std::int64_t>(XML_GetCurrentLineNumber(parser_.get()));
  }

  void on_start(const char* name, const char** attributes) {
    if (depth_ == deepest_nesting)
      reject("elements may be nested at most {} deep", deepest_nesting);
    handler_->start(name, XmlAttributes(attributes), depth_++);
    text_.clear();
    bytes_since_tag_ = 0;
  }

  void on_end(const char* name) {
    constexpr std::string_view spaces = " \t\r\n";
    text_.erase(text_.find_last_not_of(spaces) + 1);
    text_.erase(0, text_.find_first_not_of(spaces));
    handler_->end(name, text_, --depth_);
    text_.clear();
    bytes_since_tag_ = 0;
  }

  void on_text(const char* text, int size) { text_.append(text, static_cast<std::size_t>(size)); }

  // Entities could make a small file stand for a huge one, and no map needs them.
  // NOLINTNEXTLINE(readability-convert-member-functions-to-static): `guarded` takes a method.
  void on_entity(const char* name, int /*is_parameter*/, const char* /*value*/, int /*size*/,
                 const char* /*base*/, const char* /*system_id*/, const char* /*public_id*/,
                 const char* /*notation*/) {
    reject("the file declares the entity '{}', and entities are not read", name);
  }

  Location place_;
  XmlHandler* handler_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_;
  std::exception_ptr failure_;
  std::string text_;
  std::size_t bytes_since_tag_ = 0;
  int depth_ = 0;
};

}  // namespace

void read_xml(const std::filesystem::path& file, XmlHandler& handler, std::string_view what,
              std::string_view advice) {
  XmlParser(file, handler).parse(what, advice);
}

}  // namespace waymark
