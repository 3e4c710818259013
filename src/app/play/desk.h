#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/play/preferences.h"
#include "app/play/profiles.h"
#include "app/play/save_survey.h"
#include "script/api.h"
#include "world/session.h"

namespace scraplight::app {

inline std::string title_of(const world::GameDesc& game) { return game.title.empty() ? game.id : game.title; }

/// Something that replaces or stores the world, and so waits until no script is running.
struct Request {
  enum Verb : uint8_t { kSave, kLoad, kStart, kQuit } verb = kQuit;
  std::string name;            ///< Of a slot or a level.
  std::filesystem::path file;  ///< The slot's, in the profile that was open.
  script::Table options;       ///< The level's.
};

/// What the interface's scripts can see and do, apart from the world and the widgets.
struct Desk {
  /// Throws an Error if too many are waiting.
  void ask(Request request);

  world::Session& session;
  Preferences& preferences;
  Profiles& profiles;
  const platform::Input& input;
  const render::View& view;
  std::function<std::string(const platform::Control&)> label = platform::plain_label;

  bool paused = false;
  double seconds = 0;         ///< Of real time, since the first frame.
  bool hides_cursor = false;  ///< In this frame.
  SaveSurvey saves{session};
  std::vector<world::Command> commands;  ///< For the next tick.
  std::vector<Request> requests;
};

/// The desk must outlive the Api's use. With none, the functions are only declared.
void bind_desk(script::Api& api, Desk* desk);

/// The part of that which concerns saves and profiles.
void bind_storage(script::Api& api, Desk* desk);

}  // namespace scraplight::app
