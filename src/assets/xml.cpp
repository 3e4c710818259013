#include "assets/xml.h"

#include <algorithm>
#include <charconv>
#include <pugixml.hpp>

#include "assets/xml/encoding.h"
#include "assets/xml/limits.h"
#include "assets/xml/report.h"
#include "core/error.h"

namespace scraplight::assets {
namespace {

/// pugixml finds the tags, in place, so that a name's address gives its line. It lets much pass that XML forbids,
/// which is caught here. What makes the whole document useless throws an Error, and line() then says where.
class Parser {
 public:
  explicit Parser(Report& report) : report_(report) {}

  Element parse(std::span<const uint8_t> bytes) {
    if (bytes.size() > kMostXmlBytes) throw Error("{} bytes is over the limit of {}", bytes.size(), kMostXmlBytes);
    decode(bytes);
    if (static_cast<size_t>(std::ranges::count(text_, '<')) > kMostTags) {
      throw Error("over the limit of {} tags in a file", kMostTags);
    }

    // As a fragment, since only then is text outside the root kept.
    constexpr unsigned kOptions =
        pugi::parse_fragment | pugi::parse_cdata | pugi::parse_trim_pcdata | pugi::parse_wconv_attribute;
    text_ += '\n';  // pugixml overwrites the last character.
    scratch_ = text_;
    pugi::xml_document document;
    const auto result = document.load_buffer_inplace(scratch_.data(), scratch_.size(), kOptions, pugi::encoding_utf8);
    if (!result) {
      move_to(std::min(static_cast<size_t>(result.offset), text_.find_last_not_of(" \t\n")));
      throw Error("this is not well-formed XML: {}", explain(result));
    }

    std::vector<Element> roots = children_of(document, 0);
    if (roots.empty()) throw Error("the file holds no XML element");
    for (size_t index = 1; index < roots.size(); ++index) {
      report_.add(roots[index].line, fmt::format("<{}> comes after the end of <{}>, which must hold all the rest",
                                                 roots[index].name, roots.front().name));
    }
    return std::move(roots.front());
  }

  [[nodiscard]] int line() const { return line_; }

 private:
  void decode(std::span<const uint8_t> bytes) {
    try {
      decode_document(bytes, text_);
    } catch (const Error&) {
      move_to(text_.size());
      throw;
    }
  }

  static const char* explain(const pugi::xml_parse_result& result) {
    switch (result.status) {
      case pugi::status_end_element_mismatch:
        return R"(an element above is not closed by "/>" or by an end tag of its own name)";
      case pugi::status_bad_attribute:
      case pugi::status_bad_start_element:
        return R"(a tag must read <name attribute="value">, with straight quotes that are closed)";
      default:
        return result.description();
    }
  }

  /// It is only ever moved forwards, so that all lines are counted once.
  int move_to(size_t offset) {
    const std::string_view passed = std::string_view(text_).substr(offset_, offset - offset_);
    line_ = std::max(line_, 1) + static_cast<int>(std::ranges::count(passed, '\n'));
    offset_ = offset;
    return line_;
  }

  int line_of(const char* token) { return move_to(static_cast<size_t>(token - scratch_.data())); }

  std::vector<Element> children_of(pugi::xml_node parent, size_t depth) {
    std::vector<Element> children;
    for (const pugi::xml_node node : parent.children()) {
      if (node.type() != pugi::node_element) {
        report_.add(line_of(node.value()), fmt::format("the text {} is in no attribute", excerpt(node.value())));
        continue;
      }
      Element& element = children.emplace_back(Element{node.name(), line_of(node.name())});
      if (depth == kDeepestNesting) throw Error("over the limit of {} elements inside each other", kDeepestNesting);
      read_attributes(node, element);
      element.children = children_of(node, depth + 1);
    }
    return children;
  }

  void read_attributes(pugi::xml_node node, Element& element) {
    const auto count = static_cast<size_t>(std::distance(node.attributes_begin(), node.attributes_end()));
    if (count > kMostAttributes) throw Error("over the limit of {} attributes in an element", kMostAttributes);
    element.attributes.reserve(count);
    for (const pugi::xml_attribute found : node.attributes()) {
      Attribute attribute{found.name(), "", line_of(found.name())};
      if (element.find(attribute.name) != nullptr) {
        report_.add(attribute.line, fmt::format("the attribute {} is given twice", excerpt(attribute.name)));
        continue;
      }
      try {
        attribute.value = unescape(found.value());
      } catch (const Error& error) {
        report_.add(attribute.line, fmt::format("{}: {}", attribute.name, error.what()));
        attribute.value = found.value();
      }
      element.attributes.push_back(std::move(attribute));
    }
  }

  Report& report_;
  std::string text_;
  std::string scratch_;  ///< The same, until pugixml writes in it.
  size_t offset_ = 0;
  int line_ = 0;
};

/// False if the document may mean something else than this program would take it to.
bool check_version(const Element& root, int newest, Report& report) {
  const Attribute* written = root.find("version");
  if (written == nullptr) {
    report.add(root.line, fmt::format("<{}> needs the attribute version=\"{}\"", root.name, newest));
    return true;
  }
  int version = 0;
  const char* end = written->value.data() + written->value.size();
  if (std::from_chars(written->value.data(), end, version).ptr != end || version < 1) {
    report.add(written->line, fmt::format("{} is no version: write version=\"{}\"", excerpt(written->value), newest));
  } else if (version > newest) {
    report.add(written->line,
               fmt::format("version {} needs a newer Scraplight: this one reads up to version {}", version, newest));
  }
  return version <= newest;
}

void write_element(const Table& table, const void* object, const std::string& opening, size_t depth,
                   std::string& text) {
  const std::string indent(2 * depth, ' ');
  const std::shared_ptr<void> defaults = table.make(nullptr);
  text += fmt::format("{}<{}", indent, opening);
  for (const Field& field : table.fields) {
    const FieldValue value = field.get(object);
    if (value != field.get(defaults.get())) text += fmt::format(" {}=\"{}\"", field.name, escape(field.format(value)));
  }

  std::string items;
  for (const ListField& list : table.lists) {
    for (size_t index = 0; index < list.size(object); ++index) {
      // Below size(), item() changes nothing.
      write_element(*list.table, list.item(const_cast<void*>(object), index), list.table->name, depth + 1, items);
    }
  }
  text += items.empty() ? "/>\n" : fmt::format(">\n{}{}</{}>\n", items, indent, table.name);
}

}  // namespace

const Attribute* Element::find(std::string_view attribute) const {
  const auto found = std::ranges::find(attributes, attribute, &Attribute::name);
  return found != attributes.end() ? &*found : nullptr;
}

bool describes_document(const Attribute& attribute) {
  const std::string& name = attribute.name;
  return name == "version" || name == "xmlns" || name.starts_with("xmlns:") || name.starts_with("xml:") ||
         name.starts_with("xsi:");
}

Element parse_xml(std::span<const uint8_t> bytes, const std::string& file, std::string_view root, int newest_version,
                  Faults& faults) {
  Report report(file, faults);
  Parser parser(report);
  Element element;
  try {
    element = parser.parse(bytes);
  } catch (const Error& error) {
    report.add(parser.line(), error.what());
    return {};
  }
  if (element.name != root) {
    report.add(element.line, fmt::format("the root element must be <{}>, not <{}>", root, element.name));
    return {};
  }
  if (!check_version(element, newest_version, report)) return {};
  std::erase_if(element.attributes, describes_document);
  return element;
}

std::string write_xml(const Table& table, const void* object, int version) {
  std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  write_element(table, object, fmt::format("{} version=\"{}\"", table.name, version), 0, text);
  return text;
}

}  // namespace scraplight::assets
