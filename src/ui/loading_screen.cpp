#include "ui/loading_screen.h"

#include <fmt/core.h>

#include "ui/hud/canvas.h"

namespace scraplight::ui {
namespace {

// In the HUD's units, from the middle of the screen.
constexpr vec2 kEmblemMiddle{0, -110};
constexpr vec2 kLargestLogo{460, 260};
constexpr float kWidestTitle = 880;
constexpr float kTitleSize = 60;
constexpr float kTitleSpacing = 0.06F;  // Ems.
constexpr vec2 kRowMiddle{0, 170};
constexpr vec2 kRowSize{560, 16};
constexpr float kLampRise = 52;  // From the row's middle.
constexpr float kReadoutDrop = 96;
constexpr float kReadoutSize = 18;

constexpr int kPosts = 20;
constexpr float kPostShare = 0.36F;  // Of the distance between two.

class LampAndPosts {
 public:
  LampAndPosts(hud::Canvas& canvas, const hud::Style& style, float share)
      : canvas_(canvas),
        style_(style),
        row_(hud::Rect::around(style.screen / 2.0F + kRowMiddle * style.scale, glm::round(kRowSize * style.scale))),
        lamp_(glm::mix(row_.min.x, row_.max.x, share), row_.center().y - kLampRise * style.scale) {}

  void paint() {
    constexpr float kPoolReach = 70;
    constexpr float kPoolStrength = 0.34F;
    constexpr float kHaloReach = 9;
    constexpr float kBulbRadius = 5;
    const hud::Rect bulb = hud::Rect::around(lamp_, vec2(0));
    canvas_.cloud(hud::Rect::around({lamp_.x, row_.min.y}, vec2(0)), kPoolReach * style_.scale,
                  hud::faded(style_.accent, kPoolStrength));
    for (int index = 0; index < kPosts; ++index) paint_shadow(post(index));
    for (int index = 0; index < kPosts; ++index) {
      const hud::Rect box = post(index);
      canvas_.fill(hud::Shape::chamfered(box, box.size().y / 4),
                   box.center().x < lamp_.x ? style_.accent : style_.control);
    }
    canvas_.cloud(bulb, kHaloReach * style_.scale, style_.accent);
    const float radius = kBulbRadius * style_.scale;
    canvas_.arc({lamp_, radius, radius, 0, 2 * kPi}, hud::kWhite);
  }

 private:
  [[nodiscard]] hud::Rect post(int index) const {
    const vec2 middle(glm::mix(row_.min.x, row_.max.x, (static_cast<float>(index) + 0.5F) / kPosts), row_.center().y);
    return hud::Rect::around(middle, {std::round(kPostShare * row_.size().x / kPosts), row_.size().y});
  }

  /// From the post's outline as the lamp sees it, to beyond the pool of light.
  void paint_shadow(const hud::Rect& box) {
    constexpr float kStretch = 5;
    constexpr float kDarkness = 0.8F;
    const vec2 left(box.min.x, lamp_.x < box.min.x ? box.max.y : box.min.y);
    const vec2 right(box.max.x, lamp_.x > box.max.x ? box.max.y : box.min.y);
    canvas_.fill({left, right, glm::mix(lamp_, right, kStretch), glm::mix(lamp_, left, kStretch)},
                 hud::faded(hud::kBlack, kDarkness));
  }

  hud::Canvas& canvas_;
  const hud::Style& style_;
  hud::Rect row_;
  vec2 lamp_;
};

}  // namespace

struct LoadingScreen::State {
  std::string title;
  std::shared_ptr<const assets::Image> logo;
  hud::Font font{"Play-Bold.ttf"};
  hud::GlyphAtlas atlas;
};

LoadingScreen::LoadingScreen(std::string title, std::shared_ptr<const assets::Image> logo)
    : state_(new State{std::move(title), std::move(logo)}) {}

LoadingScreen::~LoadingScreen() = default;

render::Overlay LoadingScreen::paint(ivec2 pixels, float share) {
  const hud::Style style({}, pixels);
  hud::Canvas canvas(state_->atlas, pixels);
  const auto box_at = [&](vec2 middle, vec2 size) {
    return hud::Rect::around(style.screen / 2.0F + middle * style.scale, glm::round(size * style.scale));
  };
  LampAndPosts(canvas, style, share).paint();

  if (state_->logo) {
    const vec2 size(state_->logo->size);
    const vec2 room = kLargestLogo / size;
    canvas.image(state_->logo, box_at(kEmblemMiddle, size * std::min(room.x, room.y)), hud::kWhite, 0);
  } else {
    const hud::Rect box = box_at(kEmblemMiddle, {kWidestTitle, kLargestLogo.y});
    hud::TextBlock title(state_->font, state_->title, style.pixels(kTitleSize), kTitleSpacing);
    title.wrap(box.size().x, 2);
    canvas.text(title, box, 0.5F, style.text);
  }
  const hud::TextBlock readout(state_->font, fmt::format("{:.0f}%", 100 * share), style.pixels(kReadoutSize));
  canvas.text(readout, box_at(kRowMiddle + vec2(0, kReadoutDrop), kRowSize), 0.5F, style.dim);
  return canvas.finish();
}

}  // namespace scraplight::ui
