#include "world/input_record.h"

#include "world/storage.h"

namespace scraplight::world {

void write_input(ByteWriter& writer, const InputRecord& input) {
  writer.write_count(input.actions.size());
  for (const float value : input.actions) writer.write(value);
  writer.write(input.aim);
  writer.write_count(input.commands.size());
  for (const Command& command : input.commands) {
    writer.write_text(command.name);
    script::write_value(writer, command.value);
  }
}

InputRecord read_input(ByteReader& reader) {
  InputRecord input;
  input.actions.resize(reader.read_count());
  for (float& value : input.actions) {
    reader.read_into(value);
    require_sound(value >= 0 && value <= 1);
  }
  input.aim = read_vector(reader);
  for (size_t left = reader.read_count(); left > 0; --left) {
    input.commands.push_back({reader.read_text(), script::read_value(reader)});
  }
  return input;
}

void write_options(ByteWriter& writer, const script::Table& options) {
  if (!options.list.empty() || !options.entries.empty()) script::write_value(writer, options);
}

script::Table read_options(ByteReader& reader) {
  if (reader.at_end()) return {};
  const script::Value options = script::read_value(reader);
  require_sound(options.as<script::Table>() != nullptr);
  return std::get<script::Table>(options);
}

}  // namespace scraplight::world
