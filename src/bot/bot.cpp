#include "bot/bot.h"

#include <fmt/format.h>

#include "bot/mind.h"
#include "bot/observer.h"
#include "robots/perception.h"
#include "world/systems/cameras.h"

namespace scraplight::bot {
namespace {

static_assert(static_cast<float>(robots::kTicksBetweenLooks) / world::kTicksPerSecond == kSecondsBetweenLooks);

enum Action : uint8_t { kLeft, kRight, kAhead, kBack, kFire1, kFire2, kManeuver, kGadget, kLamp, kUse };
constexpr std::array kActionIds{"left", "right", "up", "down", "fire-1", "fire-2", "maneuver", "gadget", "lamp", "use"};

using Places = std::array<size_t, kActionIds.size()>;

Places places_in(const world::Game& game) {
  Places places{};
  try {
    std::ranges::transform(kActionIds, places.begin(), [&](const char* id) { return game.action(id); });
  } catch (const Error& failure) {
    throw Error("a bot cannot play this game: {}. It needs the actions {}", failure.what(),
                fmt::join(kActionIds, ", "));
  }
  return places;
}

}  // namespace

class Bot::Hands {
 public:
  Hands(world::World& world, Style style, uint64_t seed)
      : world_(world),
        places_(places_in(world.game())),
        habits_(habits_of(style)),
        mind_(habits_, Random{~seed}.next()) {}

  world::InputRecord act() {
    robots::Robot* own = played_robot(world_);
    if (own == nullptr) return {};
    // The robots have just measured their light, so more of that is cheap now.
    const bool looks = world_.tick() % robots::kTicksBetweenLooks == 1;
    if (looks) intent_ = mind_.decide(Observer(world_, *own).view());
    if (!intent_) return {};

    Intent& intent = *intent_;
    intent.aim += intent.aim_velocity * world::kTickSeconds;
    const vec3 carried = pointer_.value_or(intent.aim) + intent.aim_velocity * world::kTickSeconds;
    pointer_ = glm::mix(intent.aim, carried, std::exp(-world::kTickSeconds / habits_.hand_lag));

    world::InputRecord input{std::vector<float>(world_.game().desc().actions.size()), *pointer_};
    const auto set = [&](Action action, float value) {
      input.actions[places_[action]] = glm::clamp(value, 0.0F, 1.0F);
    };
    const vec3 right = heading_of(world_.system<world::Cameras>().view().rotation * vec3(1, 0, 0), vec3(1, 0, 0));
    const vec2 stick(glm::dot(intent.drive, right), glm::dot(intent.drive, glm::cross(kUp, right)));
    set(kLeft, -stick.x);
    set(kRight, stick.x);
    set(kAhead, stick.y);
    set(kBack, -stick.y);
    for (const auto& [action, held] : {std::pair{kFire1, intent.triggers[0]},
                                       {kFire2, intent.triggers[1]},
                                       {kManeuver, looks && intent.maneuver},
                                       {kGadget, looks && intent.gadget},
                                       {kLamp, looks && intent.lamp},
                                       {kUse, looks && intent.use}}) {
      set(action, held ? 1 : 0);
    }
    return input;
  }

 private:
  world::World& world_;
  Places places_;
  Habits habits_;
  Mind mind_;
  std::optional<Intent> intent_;
  std::optional<vec3> pointer_;
};

Bot::Bot(world::Session& session, Style style, uint64_t seed)
    : session_(session), style_(style), seed_(seed), generation_(session.generation()) {
  if (style.skill != Skill::kIdle) hands_ = std::make_unique<Hands>(session.world(), style, seed);
}

Bot::~Bot() = default;

world::InputRecord Bot::act() {
  if (!hands_) return {};
  if (generation_ != session_.generation()) {
    hands_ = std::make_unique<Hands>(session_.world(), style_, seed_);
    generation_ = session_.generation();
  }
  return hands_->act();
}

}  // namespace scraplight::bot
