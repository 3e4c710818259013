#include "editor/level/level_editor.h"

#include "core/stopwatch.h"
#include "editor/file_browser.h"
#include "editor/level/dialogs.h"
#include "editor/level/trial.h"
#include "editor/level/workshop.h"
#include "gpu/failure.h"
#include "ui/widgets.h"
#include "ui/window_link.h"
#include "world/level_place.h"

namespace scraplight::editor {
namespace {

constexpr float kLongestFlight = 0.25F;  // Seconds. A stall does not send the camera flying.
constexpr float kDozeSeconds = 0.2F;     // Between frames, while nobody is working.
constexpr float kAwakeSeconds = 3;       // After the last input.

constexpr int kFramesToFocus = 4;  // That ImGui needs to hand a field the keys, which until then would be shortcuts.
constexpr int kMostUndrawn = 12;
constexpr int kDozingFrames = 50;  // After which nothing is drawn until something happens.

class LevelEditor {
 public:
  LevelEditor(const EditorOptions& options, std::unique_ptr<Workspace> first)
      : options_(options), window_({"Scraplight editor", options.size}) {
    ImGui::GetIO().ConfigDragClickToInputText = true;
    show(std::move(first));
  }

  void run() {
    Stopwatch watch;
    while (!quitting_) {
      std::vector<platform::Event> events = window_.poll();
      focusing_ = std::max(focusing_ - 1, 0);
      focusing_ > 0 ? input_.stand_still(events) : input_.advance(events);
      const auto seconds = static_cast<float>(watch.lap() / 1000);
      idle_seconds_ += seconds;
      if (!events.empty()) wake();
      if (trial_) {
        play(*trial_, std::move(events), seconds);
      } else if (const ivec2 size = window_.size(); size.x > 0 && size.y > 0 && dozed_frames_ < kDozingFrames) {
        edit(size, seconds);
      } else {
        if (workshop_->follow_files(seconds) || window_.wait(kDozeSeconds)) wake();
      }
      if (input_.close_requested()) ask_to_quit();
      show_title();
    }
    renderer_.finish();
  }

  /// Returns what to tell the user.
  std::string keep_unsaved_work() {
    if (!work().file.modified()) return "The level has no unsaved changes.";
    try {
      work().file.keep_unsaved_work();
      return "Your unsaved changes are kept. The editor offers them when you next open this level.";
    } catch (const Error& failure) {
      return fmt::format("Your latest changes could not be kept:\n{}", failure.what());
    }
  }

 private:
  Workspace& work() { return workshop_->work(); }

  void wake() {
    idle_seconds_ = 0;
    dozed_frames_ = 0;
  }

  void edit(ivec2 size, float seconds) {
    if (auto pending = std::exchange(next_, nullptr)) work().attempt(pending);
    if (trial_) return;
    for (const std::filesystem::path& file : input_.dropped_files()) work().attempt([&] { take_file(file); });
    if (workshop_->follow_files(seconds)) wake();
    gui_.begin_frame(input_, seconds);
    const bool had_popup = has_popup();
    const bool over_panel =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AnyWindow | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    const bool in_scene = !had_popup && (modes_.carrying ? !over_panel : !gui_.wants_pointer());
    Editing editing{work(), modes_, {work().camera.camera(), size}, input_, in_scene};
    const bool has_keys = !had_popup && !gui_.wants_keys();
    if (!has_keys && !had_popup) take_keys_while_typing();
    workshop_->draw_panels(editing, window_, palette_, console_);
    workshop_->take_input(editing, window_, has_keys, std::min(seconds, kLongestFlight));
    const bool had_wish = modes_.wish != Wish::kNone;
    grant_wish(editing);
    draw_dialogs();
    const bool may_focus = had_wish || had_popup != has_popup() || input_.pressed(platform::Key::kEnter) ||
                           input_.pressed(platform::Key::kF1);
    if (may_focus && focusing_ == 0) focusing_ = kFramesToFocus;

    // Input takes one key or click in a frame. Where drawing is slow, it catches up in frames that are not drawn.
    if ((input_.behind() || focusing_ > 1) && undrawn_frames_++ < kMostUndrawn) return (void)gui_.end_frame();
    const bool caught_up = std::exchange(undrawn_frames_, 0) > 0;

    editing.viewport.camera = work().camera.camera();
    render::View view{.size = size, .camera = editing.viewport.camera, .settings = options_.settings};
    if (options_.auto_quality) view.settings = auto_quality_.applied_to(view.settings);
    workshop_->dress(editing, window_, view);
    view.overlay = gui_.end_frame();
    const bool developing = palette_.develop();
    renderer_.draw(view);
    if (!caught_up) pace(seconds, developing || workshop_->measuring());
  }

  static bool has_popup() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel); }

  /// Those that no text field has a use for.
  void take_keys_while_typing() {
    if (input_.pressed(platform::Key::kF1)) modes_.show_console = !modes_.show_console;
    if (input_.control() && input_.pressed(window_.key_for_letter('s'))) modes_.wish = Wish::kSave;
    if (input_.control() && input_.pressed(window_.key_for_letter('q'))) modes_.wish = Wish::kQuit;
  }

  /// A window that is left alone does not keep the processor drawing it, or the GPU while it is in the background.
  void pace(float seconds, bool working) {
    const bool resting = idle_seconds_ > kAwakeSeconds && !work().camera.dragging() && !working;
    if (resting && (device_.is_cpu() || !input_.focused())) {
      ++dozed_frames_;
      if (window_.wait(kDozeSeconds)) wake();
    } else if (options_.auto_quality && !working) {
      auto_quality_.observe(seconds, renderer_.stats().passes);
    }
  }

  void play(Trial& trial, std::vector<platform::Event> events, float seconds) {
    work().file.update(0);
    bool goes_on = false;
    work().attempt([&] { goes_on = trial.frame(std::move(events), input_, seconds, gui_, console_); });
    if (goes_on) return;
    work().faults = trial.faults();
    trial_.reset();
    wake();
    workshop_->stage().revisit();
    window_.set_cursor({});
    window_.set_fullscreen(false);
  }

  void begin_trial(std::optional<vec3> from) {
    workshop_->put_tools_away();
    workshop_->stage().keep_models();
    trial_.emplace(begin_session(work(), from), options_.begin_playtest,
                   Theatre{window_, renderer_, workshop_->stage(), auto_quality_});
  }

  void grant_wish(const Editing& editing) {
    const Wish wish = modes_.wish;
    if (wish == Wish::kSearch || wish == Wish::kRename || wish == Wish::kMenu)
      return;  // For a panel, in the next frame.
    modes_.wish = Wish::kNone;
    if (wish == Wish::kSave) save();
    if (wish == Wish::kRevert) next_ = [this] { work().file.revert(); };
    if (wish == Wish::kLevels) levels_.open();
    if (wish == Wish::kImport) browser_.open(std::filesystem::path("."));
    if (wish == Wish::kQuit) ask_to_quit();
    if (wish == Wish::kPlayFromStart) next_ = [this] { begin_trial(std::nullopt); };
    if (wish == Wish::kPlayHere) {
      const std::optional<Surface> ground = work().ground(editing.cursor());
      next_ = [this, ground] { begin_trial(ground ? std::optional(ground->point) : std::nullopt); };
    }
  }

  void draw_dialogs() {
    if (const std::optional<std::filesystem::path> file = browser_.draw())
      next_ = [this, path = *file] { take_file(path); };
    if (const std::optional<LevelChoice> choice = levels_.draw(work().document().game(), work().document().level())) {
      LevelOptions level = work().options;
      level.level = choice->id;
      level.create = choice->is_new;
      open_after_asking(level);
    }
    if (!question_) return;
    if (const std::optional<Answer> answer = draw_question(*question_)) {
      question_.reset();
      next_ = answer->act;
    }
  }

  /// `then` follows only if the level was saved.
  void save(const std::function<void()>& then = {}, bool overwrite = false) {
    work().attempt([&] {
      try {
        work().file.save(overwrite);
      } catch (const ChangedOnDisk& change) {
        question_ = {"The file has changed",
                     fmt::format("{}\n\nOverwriting keeps its text in a file beside it. Using the file can be undone.",
                                 change.what()),
                     {{"Overwrite", [this, then] { save(then, true); }},
                      {"Use the file", [this] { work().file.revert(); }},
                      {"Cancel"}}};
        return;
      }
      work().tell("Saved");
      next_ = then;
    });
  }

  /// `leave` is told whether unsaved work is to be given up.
  void ask_before_leaving(const std::function<void(bool)>& leave) {
    workshop_->put_tools_away();
    if (!work().file.modified()) {
      next_ = [leave] { leave(false); };
      return;
    }
    question_ = {fmt::format("Save {}?", work().document().level()),
                 "It has changes that are not saved.",
                 {{"Save", [this, leave] { save([leave] { leave(false); }); }},
                  {"Don't save", [leave] { leave(true); }},
                  {"Cancel"}}};
  }

  void ask_to_quit() {
    quitting_ = !work().file.modified();
    ask_before_leaving([this](bool give_up) {
      if (give_up) work().file.abandon();
      quitting_ = true;
    });
  }

  void open_after_asking(const LevelOptions& level) {
    ask_before_leaving([this, level](bool give_up) {
      const vec2 size = glm::max(window_.size(), 1);
      auto opened = std::make_unique<Workspace>(level, size.x / size.y);  // If this fails, nothing is lost.
      if (give_up) work().file.abandon();
      show(std::move(opened));
    });
  }

  /// A level is opened, and a model becomes a type that is ready to be placed.
  void take_file(const std::filesystem::path& file) {
    if (const std::optional<world::LevelPlace> place = world::level_at(file)) {
      LevelOptions level{work().options.source, work().options.modules, place->level};
      std::error_code ignored;
      const auto is_place = [&](const std::filesystem::path& layer) { return equivalent(layer, place->game, ignored); };
      if (!is_place(level.source.game) && std::ranges::none_of(level.source.mods, is_place))
        level.source = {place->game};
      return open_after_asking(level);
    }
    workshop_->put_tools_away();
    const std::string type = work().file.import_model(file);
    palette_.search_for(type);
    modes_.stamp = Stamp{type, "static", type};
    work().tell(fmt::format("{} is a type now. Click to place it", type));
  }

  void show(std::unique_ptr<Workspace> opened) {
    workshop_ = std::make_unique<Workshop>(std::move(opened), renderer_.scene());
    modes_.stamp.reset();
    const Camera& camera = work().camera.camera();
    modes_.show_grid |= !work().survey.cast({camera.position, camera.forward()});  // Or it would be a void.
    if (const std::string why = work().file.why_read_only(); !why.empty()) work().faults = {{.message = why}};
    const std::optional<UnsavedWork> found = work().file.unsaved_work();
    if (!found) return;
    question_ = {"Recover unsaved work?",
                 fmt::format("An editor ended with changes to {} that were not saved.{}", work().document().level(),
                             found->stale ? " The level's file has changed since." : ""),
                 {{"Recover", [this] { work().file.recover(); }},
                  {"Discard", [this] { work().file.discard_unsaved_work(); }},
                  {"Later"}}};
  }

  void show_title() {
    std::string title = fmt::format("{}{}{} - Scraplight editor", work().document().level(),
                                    work().file.modified() ? "*" : "", trial_ ? " (playing)" : "");
    if (title != title_) window_.set_title(title);
    title_ = std::move(title);
  }

  const EditorOptions& options_;
  platform::Window window_;
  gpu::Device device_{ui::device_for(window_)};
  render::Renderer renderer_{device_};
  render::AutoQuality auto_quality_{device_.is_cpu()};
  ui::Gui gui_{window_};
  Palette palette_{device_, gui_};
  std::unique_ptr<Workshop> workshop_;
  std::optional<Trial> trial_;

  platform::Input input_;
  Modes modes_;
  Console console_;
  FileBrowser browser_;
  LevelChooser levels_;
  std::optional<Question> question_;
  std::function<void()> next_;  ///< What may replace the level or its game, and so waits for the start of a frame.
  std::string title_;
  float idle_seconds_ = 0;
  int dozed_frames_ = 0;
  int focusing_ = 0;  ///< Frames until the input goes on.
  int undrawn_frames_ = 0;
  bool quitting_ = false;
};

}  // namespace

void run_level_editor(const EditorOptions& options) {
  // A bad level is reported before any window opens.
  const vec2 size = options.size;
  LevelEditor editor(options, std::make_unique<Workspace>(options.level, size.x / size.y));
  try {
    editor.run();
  } catch (gpu::DeviceFailure& failure) {
    failure.aftermath = editor.keep_unsaved_work();
    throw;
  }
}

}  // namespace scraplight::editor
