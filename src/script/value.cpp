#include "script/value.h"

#include <array>

namespace scraplight::script {
namespace {

/// Stored in saves, and in the order of Value's alternatives.
enum class Kind : uint8_t { kNil, kBoolean, kInteger, kNumber, kString, kVector, kObject, kTable };

Value read_nested(ByteReader& reader, int depth);

Table read_table(ByteReader& reader, int depth) {
  if (depth >= kMaxValueDepth) throw Error("tables are nested more than {} deep", kMaxValueDepth);
  Table table;
  for (size_t left = reader.read_count(); left > 0; --left) table.list.push_back(read_nested(reader, depth + 1));
  for (size_t left = reader.read_count(); left > 0; --left) {
    table.entries.push_back({read_nested(reader, depth + 1), read_nested(reader, depth + 1)});
  }
  return table;
}

Value read_nested(ByteReader& reader, int depth) {
  switch (reader.read<Kind>()) {
    case Kind::kNil:
      return {};
    case Kind::kBoolean:
      return reader.read<bool>();
    case Kind::kInteger:
      return reader.read<int64_t>();
    case Kind::kNumber:
      return reader.read<double>();
    case Kind::kString:
      return reader.read_text();
    case Kind::kVector:
      return reader.read<vec3>();
    case Kind::kObject:
      return Object{reader.read<uint32_t>(), reader.read<uint32_t>()};
    case Kind::kTable:
      return read_table(reader, depth);
  }
  throw Error("a script's value is of no known type");
}

struct ContentWriter {
  ByteWriter& writer;

  void operator()(std::monostate /*nil*/) const {}
  void operator()(const PlainValue auto& plain) const { writer.write(plain); }
  void operator()(const std::string& text) const { writer.write_text(text); }
  void operator()(Object object) const { writer.write(object.index, object.generation); }
  void operator()(const Table& table) const {
    writer.write_count(table.list.size());
    for (const Value& item : table.list) write_value(writer, item);
    writer.write_count(table.entries.size());
    for (const Entry& entry : table.entries) {
      write_value(writer, entry.key);
      write_value(writer, entry.value);
    }
  }
};

}  // namespace

const Value& Table::operator[](std::string_view key) const {
  for (const Entry& entry : entries) {
    const auto* name = entry.key.as<std::string>();
    if (name != nullptr && *name == key) return entry.value;
  }
  static const Value nil;
  return nil;
}

std::string_view Value::type_name() const {
  constexpr std::array<std::string_view, std::variant_size_v<variant>> kNames{"nil",    "boolean", "number", "number",
                                                                              "string", "vec3",    "Object", "table"};
  return kNames[index()];
}

size_t weight_of(const Value& value) {
  constexpr size_t kBytesOfValue = 16;
  size_t weight = kBytesOfValue;
  if (const auto* text = value.as<std::string>()) weight += text->size();
  if (const auto* table = value.as<Table>()) {
    for (const Value& item : table->list) weight += weight_of(item);
    for (const Entry& entry : table->entries) weight += weight_of(entry.key) + weight_of(entry.value);
  }
  return weight;
}

void write_value(ByteWriter& writer, const Value& value) {
  writer.write(static_cast<Kind>(value.index()));
  std::visit(ContentWriter{writer}, static_cast<const Value::variant&>(value));
}

Value read_value(ByteReader& reader) { return read_nested(reader, 0); }

}  // namespace scraplight::script
