#include "assets/fields.h"
#include "assets/sound.h"
#include "core/error.h"

namespace scraplight::assets {
namespace {

void check_distances(const SoundDesc& sound) {
  if (sound.far_distance <= sound.near_distance) {
    throw Error("far ({}) must be more than near ({})", sound.far_distance, sound.near_distance);
  }
}

}  // namespace

const Table& sound_table() {
  static const Table table =
      TableOf<SoundDesc>("sound", "A sound effect. As an object or a member, it plays where that is.")
          .field("files", &SoundDesc::files,
                 "Ogg Vorbis or WAV files. Each play picks one, never the same twice running.",
                 {.required = true, .file = FileKind::kSound})
          .field("volume", &SoundDesc::volume, "A factor on the amplitude.", {.min = 0, .max = kLoudestVolume})
          .field("volume_variation", &SoundDesc::volume_variation, "Each play is quieter by up to this fraction.",
                 {.min = 0, .max = 1})
          .field("pitch", &SoundDesc::pitch, "Each play picks a factor on the speed from this range.",
                 {.min = 0.25, .max = 4})
          .field("group", &SoundDesc::group, "Which of the player's volumes applies.",
                 {.choices = {"effects", "ambience", "music", "interface"}})
          .field("positional", &SoundDesc::positional, "Whether it is panned, and fades with distance.")
          .field("near", &SoundDesc::near_distance, "Metres. Nearer than this, it is at full volume.", {.min = 0.01})
          .field("far", &SoundDesc::far_distance, "Metres. From here on, it is silent.", {.min = 0.01})
          .field("loop", &SoundDesc::loop, "Whether it repeats until it is stopped.")
          .field("voices", &SoundDesc::voices, "How many of it can be heard at once.", {.min = 1, .max = 64})
          .field("priority", &SoundDesc::priority, "When voices run out, a higher one beats a louder one.",
                 {.min = -100, .max = 100})
          .checked_by(check_distances);
  return table;
}

}  // namespace scraplight::assets
