#include "assets/markup.h"

#include <algorithm>
#include <pugixml.hpp>

#include "assets/xml/encoding.h"
#include "core/error.h"

namespace scraplight::assets {
namespace {

/// As XML has it, each tab and line end stands for one space.
std::string meaning_of(std::string_view written) {
  std::string spaced;
  char previous = 0;
  for (const char letter : written) {
    const bool is_space = kXmlSpaces.find(letter) != std::string_view::npos;
    if (letter != '\n' || previous != '\r') spaced += is_space ? ' ' : letter;
    previous = letter;
  }
  return unescape(spaced);
}

/// Cuts a well-formed document into its pieces, which pugixml does not keep.
class Splitter {
 public:
  explicit Splitter(std::string_view text) : rest_(text) {}

  Markup split(size_t root_offset, TextEncoding encoding) {
    WrittenElement& root = read_element(take(root_offset), 0);
    root.after += rest_;
    root.encoding = encoding;
    return std::move(markup_);
  }

 private:
  std::string_view take(size_t count) {
    if (count > rest_.size()) throw Error("this is not well-formed XML");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  /// The length of the comments and processing instructions that come next, with these spaces before each.
  [[nodiscard]] size_t remarks_after(std::string_view spaces) const {
    size_t length = 0;
    while (true) {
      const size_t start = std::min(rest_.find_first_not_of(spaces, length), rest_.size());
      const bool is_comment = rest_.substr(start).starts_with("<!--");
      if (!is_comment && !rest_.substr(start).starts_with("<?")) return length;
      const std::string_view opening = is_comment ? "<!--" : "<?";
      const std::string_view closing = is_comment ? "-->" : "?>";
      const size_t end = rest_.find(closing, start + opening.size());
      if (end == std::string_view::npos) return length;
      length = end + closing.size();
    }
  }

  std::string_view take_gap() { return take(rest_.find('<', remarks_after(kXmlSpaces))); }
  std::string_view take_spaces() { return take(rest_.find_first_not_of(kXmlSpaces)); }

  void read_attributes(WrittenElement& element) {
    for (element.space = take_spaces(); !rest_.starts_with('/') && !rest_.starts_with('>');) {
      WrittenAttribute& attribute = element.attributes.emplace_back(WrittenAttribute{element.space});
      attribute.name = take(rest_.find_first_of(" \t\r\n="));
      attribute.equals = take(rest_.find_first_of("\"'"));
      attribute.quote = take(1).front();
      attribute.text = take(rest_.find(attribute.quote));
      attribute.value = meaning_of(attribute.text);
      take(1);
      element.space = take_spaces();
    }
  }

  WrittenElement& read_element(std::string_view before, size_t depth) {
    const auto element = std::make_shared<WrittenElement>(WrittenElement{std::string(before)});
    markup_.push_back({element, depth});
    take(1);
    element->name = take(rest_.find_first_of(" \t\r\n/>"));
    read_attributes(*element);
    if (take(rest_.find('>') + 1) == ">") {
      std::string_view gap = take_gap();
      for (; !rest_.starts_with("</"); gap = take_gap()) read_element(gap, depth + 1);
      element->inside = gap;
      element->end_tag = take(rest_.find('>') + 1);
    }
    element->after = take(remarks_after(" \t"));
    return *element;
  }

  std::string_view rest_;
  Markup markup_;
};

void write_start(const WrittenElement& element, std::string& text) {
  text.append(element.before).append("<").append(element.name);
  for (const WrittenAttribute& attribute : element.attributes) {
    text.append(attribute.space).append(attribute.name).append(attribute.equals);
    text.append(1, attribute.quote).append(attribute.text).append(1, attribute.quote);
  }
  text.append(element.space).append(element.end_tag.empty() ? "/>" : ">");
}

}  // namespace

const WrittenAttribute* WrittenElement::find(std::string_view attribute) const {
  const auto found = std::ranges::find(attributes, attribute, &WrittenAttribute::name);
  return found != attributes.end() ? &*found : nullptr;
}

Markup read_markup(std::span<const uint8_t> bytes) {
  const TextEncoding encoding = encoding_of(bytes);
  const std::string text = to_utf8(bytes, encoding);
  // What comes before the root may hold a document type, whose end takes a parser to find.
  pugi::xml_document document;
  document.load_buffer(text.c_str(), text.size() + 1, pugi::parse_fragment, pugi::encoding_utf8);
  return Splitter(text).split(static_cast<size_t>(document.document_element().offset_debug() - 1), encoding);
}

std::vector<uint8_t> write_markup(const Markup& markup) {
  std::string text;
  std::vector<const WrittenElement*> open;
  const auto close_down_to = [&](size_t depth) {
    for (; open.size() > depth; open.pop_back()) {
      text.append(open.back()->inside).append(open.back()->end_tag).append(open.back()->after);
    }
  };
  for (const auto& [element, depth] : markup) {
    close_down_to(depth);
    write_start(*element, text);
    open.push_back(element.get());
  }
  close_down_to(0);
  return from_utf8(text, markup.at(0).element->encoding);
}

}  // namespace scraplight::assets
