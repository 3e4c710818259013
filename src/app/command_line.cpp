#include "app/command_line.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <limits>
#include <map>
#include <random>

#include "app/authoring.h"
#include "app/bench.h"
#include "app/new_game.h"
#include "app/pack.h"
#include "app/play/driver.h"
#include "app/play/interface.h"
#include "app/play/player.h"
#include "app/scene_player.h"
#include "app/simulate.h"
#include "assets/files/names.h"
#include "editor/lab.h"
#include "editor/level/level_editor.h"
#include "gpu/failure.h"
#include "platform/desktop.h"
#include "world/level_place.h"

namespace scraplight::app {
namespace {

constexpr int kBadInput = 1;
constexpr int kBadUsage = 2;
constexpr int kLongestSide = 16384;
constexpr float kLatestSeconds = 1e6F;
constexpr int64_t kMostTicks = 1'000'000'000;
constexpr int kMostFrames = 1'000'000;

ivec2 parse_size(const std::string& text) {
  ivec2 size(0);
  const char* end = text.data() + text.size();
  const char* cross = std::from_chars(text.data(), end, size.x).ptr;
  const bool whole =
      cross != end && (*cross == 'x' || *cross == 'X') && std::from_chars(cross + 1, end, size.y).ptr == end;
  if (!whole || glm::clamp(size, 1, kLongestSide) != size) {
    throw CLI::ValidationError("--size", fmt::format("{} is not WIDTHxHEIGHT, each from 1 to {}", text, kLongestSide));
  }
  return size;
}

template <class Value>
CLI::Option* add_choice(CLI::App& command, const std::string& name, const std::function<void(Value)>& set,
                        const std::map<std::string, Value>& choices, const std::string& help) {
  const auto choose = [set, choices](const std::string& word) { set(choices.at(word)); };
  return command.add_option_function<std::string>(name, choose, help)->check(CLI::IsMember(choices))->type_name("");
}

/// `lights_per_pass` becomes `--lights-per-pass`. A flag must be false by default.
void add_field(CLI::App& command, const assets::Field& field, void* object) {
  std::string name = "--" + field.name;
  std::ranges::replace(name, '_', '-');
  if (field.form == assets::Form::kFlag) {
    command.add_flag_callback(name, [&field, object] { field.set(object, true); }, field.help);
    return;
  }
  const auto set = [&field, object, name](const std::string& text) {
    try {
      field.set(object, field.parse(text));
    } catch (const Error& failure) {
      throw CLI::ValidationError(name, std::string(failure.what()).substr(field.name.size() + 2));
    }
  };
  command
      .add_option_function<std::string>(name, set, fmt::format("{} ({})", field.help, field.format(field.get(object))))
      ->type_name(field.form == assets::Form::kChoice ? fmt::format("{}", fmt::join(field.rules.choices, "|"))
                                                      : "NUMBER");
}

void add_seconds(CLI::App& command, const std::string& name, float& value, const std::string& help) {
  const auto set = [&value, name](float seconds) {
    if (std::isnan(seconds) || seconds < 0 || seconds > kLatestSeconds) {
      throw CLI::ValidationError(name, fmt::format("{} is not a time from 0 to {} seconds", seconds, kLatestSeconds));
    }
    value = seconds;
  };
  command.add_option_function<float>(name, set, help)->type_name("SECONDS");
}

/// CLI11 would read "010" as octal, and take the largest number for any that is too large.
template <class Whole>
CLI::Option* add_whole(CLI::App& command, const std::string& name, Whole& value, std::array<Whole, 2> range,
                       const std::string& help) {
  const auto set = [&value, name, range](const std::string& text) {
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (failure != std::errc() || end != text.data() + text.size() || value < range[0] || value > range[1]) {
      throw CLI::ValidationError(name, fmt::format("{} is not a whole number from {} to {}", text, range[0], range[1]));
    }
  };
  return command.add_option_function<std::string>(name, set, help)->type_name("N");
}

/// The options of every command that draws. `usual` is what the quality `auto` means for it if it has no window.
CLI::App& add_drawing_command(CLI::App& program, const std::string& name, const std::string& help, Shot& shot,
                              std::optional<render::Quality> usual) {
  using render::Quality;
  CLI::App& command = *program.add_subcommand(name, help);
  const Quality fallback = usual.value_or(Quality::kMedium);
  command.preparse_callback([&shot, fallback](size_t /*arguments*/) { shot.settings.quality = fallback; });
  const auto set_size = [&shot](const std::string& text) { shot.size = parse_size(text); };
  command.add_option_function<std::string>("--size", set_size, "Pixels (1280x720)")->type_name("WxH");
  add_choice<Quality>(
      command, "--quality", [&shot](Quality quality) { shot.settings.quality = quality; },
      {{"low", Quality::kLow}, {"medium", Quality::kMedium}, {"high", Quality::kHigh}, {"auto", fallback}},
      fmt::format("The preset for shadows and effects (auto, which {})", !usual ? "holds the frame rate"
                                                                         : fallback == Quality::kHigh ? "is high"
                                                                                                      : "is medium"));
  for (const assets::Field& field : render::settings_table().fields) add_field(command, field, &shot.settings);
  return command;
}

/// CLI11 would split a path at its spaces.
CLI::Option* add_path(CLI::App& command, const std::string& name, std::filesystem::path& path,
                      const std::string& help) {
  const auto set = [&path](const std::string& text) { path = text; };
  return command.add_option_function<std::string>(name, set, help)->type_name(name.starts_with('-') ? "FILE" : "");
}

CLI::Option* add_picture(CLI::App& command, std::filesystem::path& path, const std::string& help) {
  return add_path(command, "--out", path, help)->check([](const std::string& text) -> std::string {
    const std::string extension = assets::fold_case(std::filesystem::path(text).extension().string());
    return extension.empty() || extension == ".png" ? "" : text + " would hold a PNG picture; end its name with .png";
  });
}

/// A recording would take the place of a save.
void keep_apart(const std::filesystem::path& record, const std::string& option, const std::filesystem::path& save) {
  if (record.empty() || save.empty()) return;
  if (weakly_canonical(absolute(record)) == weakly_canonical(absolute(save))) {
    throw CLI::ValidationError("--record", fmt::format("{} is the file of {} too", record.string(), option));
  }
}

void add_mods(CLI::App& command, std::vector<std::filesystem::path>& mods) {
  const auto set = [&mods](const std::vector<std::string>& all) { mods.assign(all.begin(), all.end()); };
  command
      .add_option_function<std::vector<std::string>>("--mod", set, "A folder or zip to lay over the game; repeatable")
      ->allow_extra_args(false)
      ->type_name("MOD");
}

/// A number or a truth, if the whole text spells one.
script::Value value_of_option(const std::string& text) {
  if (text == "true" || text == "false") return text == "true";
  const auto spells = [&](auto& number) {
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    return failure == std::errc() && end == text.data() + text.size();
  };
  if (int64_t whole = 0; spells(whole)) return whole;
  if (double number = 0; spells(number) && std::isfinite(number)) return number;
  return text;
}

std::array<CLI::Option*, 2> add_level_options(CLI::App& command, script::Table& options) {
  const auto put = [&options](const std::string& key, script::Value value) {
    if (!options[key].is_nil()) throw CLI::ValidationError("--option", fmt::format("{} is given twice", key));
    options.entries.push_back({key, std::move(value)});
  };
  const auto put_build = [put](const std::string& id) { put("build", id); };
  const auto put_all = [put](const std::vector<std::string>& pairs) {
    for (const std::string& pair : pairs) {
      const size_t sign = pair.find('=');
      if (sign == 0 || sign == std::string::npos) throw CLI::ValidationError("--option", pair + " is not KEY=VALUE");
      put(pair.substr(0, sign), value_of_option(pair.substr(sign + 1)));
    }
  };
  return {
      command.add_option_function<std::string>("--build", put_build, "The level's option `build`")->type_name("ID"),
      command
          .add_option_function<std::vector<std::string>>("--option", put_all, "For the level's `on_start`; repeatable")
          ->allow_extra_args(false)
          ->type_name("KEY=VALUE")};
}

void add_bot(CLI::App& command, std::optional<bot::Style>& style) {
  using bot::Skill, bot::Stance;
  const auto chosen = [&style]() -> bot::Style& { return style ? *style : style.emplace(); };
  const std::map<std::string, Skill> skills{
      {"expert", Skill::kExpert}, {"novice", Skill::kNovice}, {"idle", Skill::kIdle}};
  CLI::Option* skill =
      add_choice<Skill>(command, "--bot", [chosen](Skill value) { chosen().skill = value; }, skills, "Have a bot play");
  add_choice<Stance>(
      command, "--stance", [chosen](Stance value) { chosen().stance = value; },
      {{"dark", Stance::kDark}, {"lit", Stance::kLit}}, "Have the bot keep to the dark, or keep its lamp on")
      ->needs(skill);
}

CLI::Option* add_seed(CLI::App& command, uint64_t& seed) {
  return add_whole(command, "--seed", seed, {0, std::numeric_limits<uint64_t>::max()}, "Decides all that is random");
}

/// All that the options fill in. Only one command runs, so they share it.
struct Arguments {
  Shot shot;
  RunOptions run;
  std::filesystem::path file;
  float seconds = 0;
  int frames = 1;
  BenchOptions bench;
  SimulateOptions simulate;
  bool mod = false;
  bool new_level = false;
  bool failed = false;  ///< The command has printed why.
};

void add_game(CLI::App& command, world::GameSource& source) {
  const auto set = [&source](const std::string& text) { source.game = world::game_at(text); };
  command.add_option_function<std::string>("GAME", set, "A folder or a zip (the bundled game)")->type_name("");
  add_mods(command, source.mods);
}

void add_authors_game(CLI::App& command, world::GameSource& source) {
  add_game(command, source);
  command.get_option("GAME")->description(
      "A folder or a zip (the game or mod in this folder, or else the bundled game)");
  command.parse_complete_callback([&command, &source] {
    if (command.count("GAME") == 0) prefer_present_folder(source);
  });
}

void add_run(CLI::App& command, RunOptions& run) {
  add_game(command, run.source);
  CLI::Option* level =
      command.add_option("--level", run.level, "The level to begin (the game's first)")->type_name("ID");
  CLI::Option* seed = add_seed(command, run.seed);
  add_bot(command, run.bot);
  const auto [build, option] = add_level_options(command, run.level_options);
  add_path(command, "--load", run.load, "A save to go on from")->excludes(level, seed, build, option);
  add_path(command, "--record", run.record, "Where to write a recording, for `replay` in this same build");
}

bool fixes_quality(const CLI::App& command) {
  return command.count("--quality") > 0 && command["--quality"]->as<std::string>() != "auto";
}

WindowOptions window_of(const CLI::App& command, const Shot& shot) {
  return {shot.size, shot.settings, command.count("--quality") > 0, fixes_quality(command)};
}

void add_scene_commands(CLI::App& program, Arguments& arguments) {
  Shot& shot = arguments.shot;
  const auto add = [&](const std::string& name, const std::string& help,
                       std::optional<render::Quality> usual) -> CLI::App& {
    CLI::App& command = add_drawing_command(program, name, help, shot, usual);
    add_path(command, "SCENE", shot.scene, "A .gltf or .glb file, a level or a game")->required(name != "lab");
    command.add_option("--level", shot.level, "The level to show, if the scene is a game (its first)")->type_name("ID");
    add_mods(command, shot.mods);
    command.parse_complete_callback([&shot] { find_bundled_level(shot); });
    return command;
  };
  CLI::App& lab = add("lab", "Open the lights-and-shadows sandbox", std::nullopt);
  lab.callback([&] {
    editor::run_lab(
        {shot.scene, lab_game(), shot.mods, shot.modules, shot.size, shot.settings, !fixes_quality(lab), shot.level});
  });

  CLI::App& render = add("render", "Draw one picture, with no display", render::Quality::kHigh);
  add_picture(render, arguments.file, "The PNG file to write")->required();
  add_level_options(render, shot.level_options);
  add_seed(render, shot.seed);
  add_bot(render, shot.bot);
  add_seconds(render, "--time", arguments.seconds, "The moment to show (0)");
  add_whole(render, "--frames", arguments.frames, {1, kMostFrames},
            "How many pictures, 1/30 s apart. More than one are numbered: a-0001.png (1)");
  render.callback(
      [&arguments] { write_pictures(arguments.shot, arguments.seconds, arguments.frames, arguments.file); });

  CLI::App& bench = add("bench", "Time frames, with no display", render::Quality::kMedium);
  add_level_options(bench, shot.level_options);
  add_seed(bench, shot.seed);
  add_bot(bench, shot.bot);
  add_seconds(bench, "--from", arguments.bench.from, "The moment of the first timed frame (0)");
  add_whole(bench, "--frames", arguments.bench.frames, {1, kMostFrames}, "How many to time, 1/30 s apart (60)");
  add_picture(bench, arguments.bench.out, "A PNG file for the last frame");
  bench.add_flag("--json", arguments.bench.json, "Report in JSON");
  bench.callback([&arguments] { run_bench(arguments.shot, arguments.bench); });
}

void add_playing_commands(CLI::App& program, Arguments& arguments) {
  CLI::App& game = add_drawing_command(program, "play", "Play a game (the default)", arguments.shot, std::nullopt);
  add_run(game, arguments.run);
  game.callback([&] {
    keep_apart(arguments.run.record, "--load", arguments.run.load);
    if (game.count("--seed") == 0) arguments.run.seed = std::random_device()();
    play(arguments.run, window_of(game, arguments.shot));
  });

  CLI::App& driven = add_drawing_command(program, "drive", "Play with no window, by orders from standard input",
                                         arguments.shot, render::Quality::kMedium);
  add_run(driven, arguments.run);
  driven.callback([&] {
    keep_apart(arguments.run.record, "--load", arguments.run.load);
    arguments.failed = !drive(arguments.run, window_of(driven, arguments.shot));
  });

  CLI::App& unseen = *program.add_subcommand("simulate", "Run a level with no picture, and no player but a bot");
  add_run(unseen, arguments.run);
  add_whole(unseen, "--ticks", arguments.simulate.ticks, {0, kMostTicks},
            "How many, at 60 a second, unless it is won or lost (3600)");
  add_path(unseen, "--save", arguments.simulate.save, "Where to save at the end");
  unseen.add_option("--state", arguments.simulate.state, "Report the scripts' `state.KEY` at the end; repeatable")
      ->allow_extra_args(false)
      ->type_name("KEY");
  unseen.add_flag("--json", arguments.simulate.json, "Report in JSON");
  unseen.callback([&arguments] {
    keep_apart(arguments.run.record, "--load", arguments.run.load);
    keep_apart(arguments.run.record, "--save", arguments.simulate.save);
    arguments.failed = !simulate(arguments.run, arguments.simulate);
  });

  CLI::App& replay = add_drawing_command(
      program, "replay", "Play a recording. It is a debugging aid, for the build and the game files that made it",
      arguments.shot, std::nullopt);
  add_path(replay, "RECORDING", arguments.file, "From --record")->required();
  replay.add_flag("--json", arguments.simulate.json, "Show no picture, and report as `simulate` does");
  replay.callback([&] {
    const world::Recording recording = world::Recording::read(arguments.file);
    arguments.run.source = recording.source;
    if (arguments.simulate.json) {
      arguments.failed = !replay_unseen(arguments.run, recording);
    } else {
      play(arguments.run, window_of(replay, arguments.shot), &recording);
    }
  });
}

void add_editor(CLI::App& program, Arguments& arguments) {
  CLI::App& edit = add_drawing_command(program, "edit", "Open the level editor", arguments.shot, std::nullopt);
  RunOptions& run = arguments.run;
  add_authors_game(edit, run.source);
  CLI::Option* level = edit.add_option("--level", run.level, "The level to open (the game's first)")->type_name("ID");
  edit.add_flag("--new", arguments.new_level, "Make that level first")->needs(level);
  edit.callback([&] {
    if (const std::optional<world::LevelPlace> place = world::level_at(run.source.game)) {
      run.source.game = place->game;
      if (run.level.empty()) run.level = place->level;
    }
    const WindowOptions window = window_of(edit, arguments.shot);
    const auto playtest = [&window](world::Session& session, const editor::Theatre& theatre) {
      return begin_playtest(session, theatre, window);
    };
    const editor::LevelOptions opened{run.source, run.modules, run.level, arguments.new_level};
    editor::run_level_editor({opened, window.size, window.settings, !window.quality_is_fixed, playtest});
  });
}

void add_authoring_commands(CLI::App& program, Arguments& arguments) {
  CLI::App& checking = *program.add_subcommand("check", "List every fault in a game's data");
  add_authors_game(checking, arguments.run.source);
  checking.callback([&arguments] { arguments.failed = !check(arguments.run.source, arguments.run.modules); });

  CLI::App& starting = *program.add_subcommand("new", "Start a game, or a mod, from a small example");
  add_path(starting, "DIR", arguments.file, "A new or an empty folder, which gives it its name")->required();
  starting.add_flag("--mod", arguments.mod, "Start a mod of the bundled game");
  starting.callback([&arguments] { start_project(arguments.file, arguments.mod, arguments.run.modules); });

  CLI::App& packing = *program.add_subcommand("pack", "Check a game and write it, or the last --mod, as one zip");
  add_authors_game(packing, arguments.run.source);
  add_path(packing, "--out", arguments.file, "The zip to write")->required()->check([](const std::string& text) {
    return assets::fold_case(text).ends_with(".zip") ? "" : text + " would hold a zip; end its name with .zip";
  });
  packing.callback(
      [&arguments] { arguments.failed = !pack(arguments.run.source, arguments.file, arguments.run.modules); });

  CLI::App& reference = *program.add_subcommand("reference", "Write the XSD, the Lua annotations and the references");
  add_path(reference, "FOLDER", arguments.file, "Where to put them")->required();
  reference.callback([&arguments] { write_references(arguments.file, arguments.run.modules); });
}

/// The arguments, last first as CLI11 takes them. With no command among them, it is `play`.
std::vector<std::string> words_of(const CLI::App& program, std::span<char*> given) {
  std::vector<std::string> words(given.rbegin(), given.rend());
  if (!words.empty() && program.get_option_no_throw(words.back()) != nullptr) return words;
  if (words.empty() || words.back().starts_with('-')) {
    words.emplace_back("play");
    return words;
  }
  std::vector<std::string> commands;
  for (const CLI::App* command : program.get_subcommands({})) commands.push_back(command->get_name());
  if (std::ranges::find(commands, words.back()) != commands.end()) return words;
  std::error_code ignored;
  if (!std::filesystem::exists(words.back(), ignored)) {
    throw CLI::ValidationError(unknown_name("command or game", words.back(), commands));
  }
  words.emplace_back("play");
  return words;
}

bool opens_window(const CLI::App& program, const Arguments& arguments) {
  return program.got_subcommand("play") || program.got_subcommand("edit") || program.got_subcommand("lab") ||
         (program.got_subcommand("replay") && !arguments.simulate.json);
}

/// A program that was started from the desktop has nobody to read its standard error.
void report_failure(const gpu::DeviceFailure& failure, bool on_screen) {
  const std::string aftermath = failure.aftermath.empty() ? "" : failure.aftermath + "\n";
  fmt::print(stderr, "scraplight: {}\n{}", failure.what(), aftermath);
  if (!on_screen) return;
  platform::show_alert("Graphics failure", fmt::format("The program has to close, because {}.\n{}\n{}", failure.cause,
                                                       aftermath, failure.cure));
}

}  // namespace

int run(int argc, char** argv, std::span<const world::Module> modules) {
  CLI::App program("Scraplight: an engine in which every light casts a shadow.", "scraplight");
  program.set_version_flag("--version", "Scraplight " SCRAPLIGHT_VERSION);
  program.require_subcommand(0, 1);
  Arguments arguments;
  add_playing_commands(program, arguments);
  add_scene_commands(program, arguments);
  add_editor(program, arguments);
  add_authoring_commands(program, arguments);

  try {
    arguments.run.source.game = bundled_game();
    arguments.run.modules.assign(modules.begin(), modules.end());
    arguments.run.modules.push_back(desktop_module());
    arguments.shot.modules = arguments.run.modules;
    program.parse(words_of(program, std::span(argv, argc).subspan(1)));
  } catch (const CLI::ParseError& usage) {
    return program.exit(usage) == 0 ? 0 : kBadUsage;
  } catch (const world::Refusal& refusal) {
    for (const Fault& fault : refusal.faults) fmt::print(stderr, "{}\n", world::full_text(fault));
    return kBadInput;
  } catch (const gpu::DeviceFailure& failure) {
    report_failure(failure, opens_window(program, arguments));
    return kBadInput;
  } catch (const std::bad_alloc&) {
    fmt::print(stderr, "scraplight: out of memory\n");
    return kBadInput;
  } catch (const std::exception& fault) {
    fmt::print(stderr, "scraplight: {}\n", fault.what());
    return kBadInput;
  }
  return arguments.failed ? kBadInput : 0;
}

}  // namespace scraplight::app
