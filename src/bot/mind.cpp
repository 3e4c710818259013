#include "bot/mind.h"

#include "bot/gear.h"

namespace scraplight::bot {
namespace {

constexpr float kIdleAim = 4;        // Metres ahead.
constexpr float kErrorDrift = 0.5F;  // The share of the aim's error that is new at each look.
constexpr int kLooksToThrow = 2;
constexpr float kLampSeconds = 0.7F;  // Between presses, as is this:
constexpr float kUseSeconds = 1.2F;

}  // namespace

void Mind::take_aim(const View& view, const std::optional<Quarry>& quarry, Intent& intent) {
  const Self& self = view.self;
  const std::optional<vec3> flare = flare_point(view, habits_);
  looks_at_flare_ = flare ? looks_at_flare_ + 1 : 0;
  intent.gadget = looks_at_flare_ > kLooksToThrow;
  if (flare) {
    intent.aim = *flare;
  } else if (!quarry) {
    intent.aim = self.position + view.hit_from.value_or(heading_of(intent.drive, self.facing)) * kIdleAim;
    intent.aim_velocity = intent.drive * self.speed;
  } else {
    aim_error_ = glm::mix(aim_error_, random_.between(-2, 2) * habits_.aim_error, kErrorDrift);
    const vec3 point = habits_.tactics ? lead_point(self, *quarry) : quarry->position;
    intent.aim = self.position + turned(point - self.position, aim_error_);
    if (habits_.tactics) intent.aim_velocity = flat(quarry->velocity);
  }
}

Intent Mind::decide(const View& seen) {
  const View view = attention_.filter(seen, habits_, random_);
  const std::optional<Quarry> quarry = choose_quarry(view, habits_, quarry_);
  quarry_ = quarry ? quarry->id : 0;
  const Errand errand = errands_.choose(view, habits_, quarry, random_);
  const Stride stride = footwork_.choose(view, habits_, errand, quarry, random_);

  Intent intent{.drive = stride.drive, .maneuver = stride.maneuver};
  take_aim(view, quarry, intent);
  const bool hides = wants_dark_ground(view, habits_) &&
                     view.ground->light_at(view.self.position).value_or(Glare{}).exposure != Exposure::kLit;
  if (quarry) intent.triggers = triggers_.pull(view, habits_, *quarry, hides);
  const bool lamp_wanted = wants_lamp(view, habits_, quarry, intent.triggers[0] || intent.triggers[1]);
  intent.lamp = view.self.has_lamp && lamp_wanted != view.self.lamp_on && view.time >= lamp_free_at_;
  if (intent.lamp) lamp_free_at_ = view.time + kLampSeconds;
  intent.use = errand.use && view.time >= use_free_at_;
  if (intent.use) use_free_at_ = view.time + kUseSeconds;
  return intent;
}

}  // namespace scraplight::bot
