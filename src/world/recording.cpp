#include "world/recording.h"

#include "core/files.h"
#include "world/stored_file.h"

namespace scraplight::world {

bool Recording::add(InputRecord input) {
  weight += sizeof(Step) + input.actions.size() * sizeof(float);
  for (const Command& command : input.commands) {
    weight += sizeof(Command) + command.name.size() + script::weight_of(command.value);
  }
  if (!full()) steps.push_back({std::move(input)});
  return !full();
}

Recording Recording::read(const std::filesystem::path& file) {
  const Stored stored = read_stored(kRecordingFormat, file);
  Recording recording{stored.game, {.mods = {stored.mods.begin(), stored.mods.end()}}};
  try {
    ByteReader reader(stored.body);
    recording.source.game = reader.read_text();
    const std::span<const uint8_t> snapshot = reader.read_bytes();
    recording.snapshot.assign(snapshot.begin(), snapshot.end());
    recording.level = reader.read_text();
    reader.read_into(recording.seed);
    for (size_t left = reader.read_count(); left > 0; --left) {
      if (left > kMostRecordedBytes / sizeof(Step) || !recording.add(read_input(reader))) {
        throw Error("a recording's steps may take {} MiB at most", kMostRecordedBytes >> 20U);
      }
      Step& step = recording.steps.back();
      reader.read_into(step.saved_after);
      if (reader.read<bool>()) step.hash = reader.read<uint64_t>();
    }
    recording.options = read_options(reader);
  } catch (const Error& failure) {
    throw Error("{}: {}", file.string(), failure.what());
  }
  return recording;
}

void Recording::write(const std::filesystem::path& file) const {
  // The replay may be started in another folder.
  const auto whole = [](const std::filesystem::path& path) { return std::filesystem::absolute(path).string(); };
  ByteWriter writer;
  writer.write_text(whole(source.game));
  writer.write_bytes(snapshot);
  writer.write_text(level);
  writer.write(seed);
  writer.write_count(steps.size());
  for (const Step& step : steps) {
    write_input(writer, step.input);
    writer.write(step.saved_after, step.hash.has_value());
    if (step.hash) writer.write(*step.hash);
  }
  write_options(writer, options);
  Stored stored{game, {}, std::move(writer.bytes)};
  for (const std::filesystem::path& mod : source.mods) stored.mods.push_back(whole(mod));
  write_file(file, pack(kRecordingFormat, stored));
}

}  // namespace scraplight::world
