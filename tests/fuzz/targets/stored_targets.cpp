// Saves, profiles and recordings. A checksum would stop every mutant at the door, so each is sealed afresh.
#include <set>

#include "app/play/profiles.h"
#include "fuzz/targets/playground.h"
#include "fuzz/targets/stored_files.h"

namespace scraplight::fuzz {
namespace {

world::Command command(const char* name, std::vector<script::Value> arguments) {
  return {name, script::Table{std::move(arguments)}};
}

/// Each list is for one play. rules.lua turns a command into a call.
std::vector<std::vector<world::Command>> sample_commands() {
  const vec3 point(4, 0.5F, 3);
  const vec3 way(0.6F, 0, 0.8F);
  return {
      {command("push", {"keg", way, point}), command("teleport", {"walker", point}), command("spin", {"beacon", way}),
       command("set", {"beacon", "mass", 2.5}), command("position", {"cart", point}), command("remove", {"pair"})},
      {command("gadget", {"hero"}), command("drive", {"hero", way}), command("hurt", {"foe", 25.0, point}),
       command("stun", {"foe", 0.5}), command("heat", {"hero", 0.9}), command("salvage", {"hero"}),
       command("set_live", {"robots", "main", false}), command("repair", {"hero", 3.0})},
      {command("spawn", {"world", "scrap", point}), command("decal", {"effects", "stain", point, way}),
       command("shake", {"camera", 0.2}), command("look_ahead", {"camera", point}), command("steer", {"walker", way}),
       command("after", {"timer", 0.5, "probe"}), command("animation_time", {"cart", 0.5}),
       command("play", {"sound", "clank", point, 0.5}), command("rotation", {"post", point})},
      {command("path", {"navigation", point, way}), command("random_point", {"navigation", point, 2.0}),
       command("sphere", {"physics", point, 2.0}), command("box", {"physics", point, point, way}),
       command("sources", {"light", point, way}), command("near", {"world", point, 2.0}),
       command("set", {"keg", "size", point}), command("enabled", {"cart", false}), command("face", {"walker", way})},
  };
}

class StoredTarget : public Target {
 public:
  void mutate(std::string& file, Dice& dice) const override { mutate_stored(file, words, dice); }

 protected:
  void start_with(const std::vector<world::Command>& commands) {
    session_.start("main", 1, {.entries = {{"hard", true}}});
    world::InputRecord input = fighting_input(0);
    input.commands = commands;
    session_.step(input);
  }

  void fight_until(int64_t tick) {
    while (session_.world().tick() < tick) session_.step(fighting_input(session_.world().tick()));
  }

  void learn_words() {
    std::set<std::string> found;
    for (const std::string& seed : seeds) std::ranges::copy(names_in(seed), std::inserter(found, found.end()));
    for (const assets::Type* type : session_.game()->catalog().types()) {
      found.insert({type->id, type->kind->name});
      for (const assets::Field& field : type->kind->fields) found.insert(field.name);
    }
    words.assign(found.begin(), found.end());
  }

  Playground playground_;
  world::Session session_{playground_.content, playground_.modules};
  const std::filesystem::path file_ = playground_.folder.path() / "stored";
};

class SaveTarget final : public StoredTarget {
 public:
  SaveTarget() {
    constexpr int kTicksBetweenSeeds = 13;
    for (const std::vector<world::Command>& commands : sample_commands()) {
      start_with(commands);
      fight_until(3 + kTicksBetweenSeeds * std::ssize(seeds));
      session_.save(file_);
      seeds.push_back(test::text_in(file_));
    }
    std::ranges::copy(our_files("tests/app/released", ".profile"), std::back_inserter(seeds));
    learn_words();
  }

  bool run(std::string_view file) override {
    if (file.starts_with("Scraplight profile")) {
      playground_.folder.write("profiles/profile-default.profile", sealed(file));
      return !app::Profiles(playground_.folder.path(), "scraplight").status("default").is_refused();
    }
    playground_.folder.write("stored", sealed(file));
    if (!is_accepted([&] { session_.load(file_); })) return false;
    exercise(session_.game(), session_.world());
    return true;
  }
};

class RecordingTarget final : public StoredTarget {
 public:
  RecordingTarget() {
    constexpr int kTicks = 4;
    session_.record();
    for (const std::vector<world::Command>& commands : sample_commands()) {
      start_with(commands);
      if (seeds.empty()) session_.save();
      fight_until(kTicks);
      keep_recording();
    }
    const std::filesystem::path save = playground_.folder.path() / "start.save";
    session_.save(save);
    session_.load(save);
    fight_until(kTicks + 2);
    keep_recording();
    learn_words();
  }

  bool run(std::string_view file) override {
    playground_.folder.write("stored", sealed(file));
    world::Recording recording;
    if (!is_accepted([&] { session_.start(recording = world::Recording::read(file_)); })) return false;
    // Most mutants end with an Error because they differ from what was recorded, and the world must still be sound.
    is_accepted([&] {
      while (session_.replay(recording)) continue;
    });
    exercise(session_.game(), session_.world());
    return true;
  }

 private:
  /// Without the playground's path, which differs from run to run and is never opened.
  void keep_recording() {
    session_.write_recording(file_);
    world::Recording recording = world::Recording::read(file_);
    recording.source.game = "/game";
    recording.write(file_);
    seeds.push_back(test::text_in(file_));
  }
};

}  // namespace

std::unique_ptr<Target> save_target() { return std::make_unique<SaveTarget>(); }
std::unique_ptr<Target> recording_target() { return std::make_unique<RecordingTarget>(); }

}  // namespace scraplight::fuzz
