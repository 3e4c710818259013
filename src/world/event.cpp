#include "world/event.h"

#include "world/storage.h"

namespace scraplight::world {

void write_event(ByteWriter& writer, const Event& event) {
  writer.write_text(event.name);
  write_id(writer, event.target);
  writer.write_count(event.arguments.size());
  for (const script::Value& argument : event.arguments) script::write_value(writer, argument);
}

Event read_event(ByteReader& reader) {
  Event event{reader.read_text(), read_id(reader)};
  for (size_t left = reader.read_count(); left > 0; --left) event.arguments.push_back(script::read_value(reader));
  return event;
}

size_t weight_of(const Event& event) {
  constexpr size_t kBytesOfHead = 16;
  size_t weight = kBytesOfHead + event.name.size();
  for (const script::Value& argument : event.arguments) weight += script::weight_of(argument);
  return weight;
}

}  // namespace scraplight::world
