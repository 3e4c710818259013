#include "ui/hud/hud.h"

#include <algorithm>

#include "ui/hud/bindings.h"
#include "ui/hud/layout.h"
#include "ui/hud/messages.h"
#include "ui/hud/motion.h"
#include "ui/hud/painter.h"

namespace scraplight::ui {
namespace {

constexpr float kLongestFrame = 0.25F;  // Seconds. A notice from before a long load is still there to read after it.

}  // namespace

struct Hud::State {
  hud::Interface game;
  hud::Messages messages;
  hud::Fonts fonts;
  hud::GlyphAtlas atlas;
  hud::Widget shown;
  float veil = 0;
};

Hud::Hud(assets::Library& library) : state_(new State{{hud::Builder(library)}}) {}

Hud::~Hud() = default;

void Hud::bind(script::Api& api) { hud::declare_library(api, &state_->game); }

HudFrame Hud::update(const script::Value& root, const MenuInput& input, ivec2 pixels, float seconds) {
  hud::Interface& game = state_->game;
  pixels = glm::max(pixels, 1);
  seconds = seconds > 0 ? std::min(seconds, kLongestFrame) : 0;

  HudFrame frame;
  hud::Widget tree;
  try {
    tree = game.builder.take_root(root);
  } catch (const Error& error) {
    frame.error = fmt::format("in what draw returned: {}", error.what());
  }
  const hud::Style style(game.builder.theme(), pixels);
  hud::lay_out(tree, state_->fonts, style);
  game.controller.update(tree, style, input, seconds, frame);
  hud::animate(tree, style, game.controller.focused(), seconds);
  state_->veil = hud::animate_veil(state_->veil, hud::top_modal(tree), style, seconds);

  hud::Widget messages = state_->messages.advance(seconds, frame.error);
  const hud::Style plain(hud::Messages::theme(), pixels);
  hud::lay_out(messages, state_->fonts, plain);

  hud::Canvas canvas(state_->atlas, pixels);
  hud::paint(tree, state_->fonts, style, canvas, state_->veil);
  hud::paint(messages, state_->fonts, plain, canvas);
  frame.overlay = canvas.finish();
  game.screen = style.screen / style.scale;
  game.builder.end_frame();
  state_->shown = std::move(tree);
  return frame;
}

Survey Hud::survey() const { return hud::survey(state_->shown, state_->game.controller.focused()); }

void Hud::show_faults(std::span<const Fault> faults) { state_->messages.set_faults(faults); }

void Hud::notify(std::string_view text, bool is_error) { state_->messages.notify(text, is_error); }

void bind_widgets(script::Api& api) { hud::declare_library(api, nullptr); }

}  // namespace scraplight::ui
