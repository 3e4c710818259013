#include "bot/gunnery.h"

namespace scraplight::bot {
namespace {

using robots::Attack;

// What makes a quarry urgent, in metres by which it might as well be nearer.
constexpr float kForLast = 2;
constexpr float kForSupport = 7;
constexpr float kForStalker = 5;
constexpr float kForAttacker = 2;
constexpr float kForClosing = 9;
constexpr float kForEachCaught = 4;  // In a blast.
constexpr float kAgainstShield = 6;
constexpr float kAgainstHidden = 12;
constexpr float kAgainstGoal = 5;  // What shoots back comes first.

constexpr float kClosingGap = 4;
constexpr float kBlastMargin = 0.9F;
constexpr float kSwarmerWorth = 0.3F;  // Of another foe.
constexpr float kShieldAngle = 1.2F;   // Radians to each side.
constexpr size_t kMostTried = 6;
constexpr float kRangeShare = 0.6F;
constexpr float kFurthestStand = 8;  // Beyond it, a foe to the south is off the screen.
constexpr float kKitingDistance = 4.5F;
constexpr float kAimSlack = 0.07F;  // Radians.
constexpr float kTooHot = 94;
constexpr float kCooled = 55;
constexpr float kWarm = 30;
constexpr float kStealthGap = 3;
constexpr float kNearEdge = 0.85F;  // Of its radius.

struct Candidate {
  Quarry quarry;
  float urgency = 0;
};

bool is_melee(const Gun& gun) { return gun.figures->range.y <= kMeleeReach; }

bool blast_reaches(const Body& body, const Body& other, float margin) {
  return body.blast > 0 && apart(body.position, other.position) < body.blast + other.radius + margin;
}

/// By its own blast, or by one that it sets off.
bool endangers(const Body& body, const View& view) {
  const Body own{.position = view.self.position, .radius = view.self.radius};
  return blast_reaches(body, own, kBlastMargin) || std::ranges::any_of(view.explosives, [&](const Body& next) {
           return blast_reaches(body, next, 0) && blast_reaches(next, own, kBlastMargin);
         });
}

float caught_by(const Body& body, const View& view) {
  float caught = 0;
  for (const Foe& foe : view.foes) {
    if (foe.id != body.id && apart(foe.position, body.position) < body.blast) caught += foe.swarms ? kSwarmerWorth : 1;
  }
  return caught;
}

Candidate weigh_foe(const View& view, const Habits& habits, const Foe& foe) {
  const Self& self = view.self;
  const float distance = apart(foe.position, self.position);
  Candidate candidate{{foe, false, foe.alert, foe.charges()}, -distance};
  if (!habits.tactics) return candidate;
  const bool shield_counts = foe.shielded && std::ranges::none_of(self.guns, [](const Gun& gun) {
                               return gun.figures->pierces || gun.figures->attack == Attack::kShell;
                             });
  if (shield_counts) candidate.quarry.side = -foe.facing;
  float& urgency = candidate.urgency;
  if (shield_counts && angle_between(foe.facing, self.position - foe.position) < kShieldAngle)
    urgency -= kAgainstShield;
  if (foe.supports()) urgency += kForSupport;
  if (foe.stalks) urgency += kForStalker;
  if (foe.shoots() && foe.attacking) urgency += kForAttacker;
  if (foe.charges() && distance < foe.blast + kClosingGap) urgency += kForClosing;
  urgency += kForEachCaught * caught_by(foe, view);
  return candidate;
}

/// Of several parts of one robot that are goals, the one to shoot at is the one that is turned most this way.
bool has_squarer_sibling(const View& view, const Goal& goal) {
  const auto squareness = [&](const Goal& each) {
    return glm::dot(each.side.value_or(vec3(0)), view.self.position - each.position);
  };
  return std::ranges::any_of(view.goals, [&](const Goal& other) {
    return other.verb == Verb::kDestroy && other.subject.id == goal.subject.id && squareness(other) > squareness(goal);
  });
}

std::vector<Candidate> candidates_in(const View& view, const Habits& habits) {
  std::vector<Candidate> candidates;
  for (const Foe& foe : view.foes) {
    if (foe.immune) continue;
    if (!habits.tactics || !endangers(foe, view)) candidates.push_back(weigh_foe(view, habits, foe));
  }
  for (const Goal& goal : view.goals) {
    if (goal.verb != Verb::kDestroy || !goal.in_view || has_squarer_sibling(view, goal)) continue;
    std::erase_if(candidates, [&](const Candidate& each) { return each.quarry.id == goal.subject.id; });
    const auto foe = std::ranges::find(view.foes, goal.subject.id, &Foe::id);
    candidates.push_back({{goal.subject, false, foe != view.foes.end() && foe->alert, false, true, goal.side},
                          -apart(goal.position, view.self.position) - kAgainstGoal});
  }
  for (const Body& explosive : view.explosives) {
    const float caught = caught_by(explosive, view);
    if (!habits.tactics || caught < 1 || endangers(explosive, view)) continue;
    candidates.push_back({{explosive}, kForEachCaught * caught - apart(explosive.position, view.self.position)});
  }
  return candidates;
}

float gap_to(const Self& self, const Body& body) { return apart(body.position, self.position) - body.radius; }

bool reaches(const Gun& gun, const Self& self, const Quarry& quarry) {
  const float gap = gap_to(self, quarry);
  return gap <= gun.figures->range.y && gap >= gun.figures->range.x &&
         (quarry.clear || gun.figures->attack == Attack::kShell);
}

/// Whether the weapon points at a body that is at this place.
bool covers(const Gun& gun, const Self& self, vec3 place, float radius) {
  const float width = std::atan2(radius, apart(place, self.position));
  return angle_between(self.facing, place - self.position) < width + gun.figures->spread + kAimSlack;
}

bool would_backfire(const Gun& gun, const View& view) {
  const auto in_the_way = [&](const Body& body) {
    return endangers(body, view) && gap_to(view.self, body) < gun.figures->range.y &&
           covers(gun, view.self, body.position, body.radius + kBlastMargin);
  };
  return std::ranges::any_of(view.explosives, in_the_way) || std::ranges::any_of(view.foes, in_the_way);
}

bool shows_side(const Self& self, const Quarry& quarry) {
  return !quarry.side || glm::dot(*quarry.side, self.position - quarry.position) > 0;
}

bool is_under_fire(const View& view) {
  return std::ranges::any_of(view.foes, [](const Foe& foe) { return foe.shoots() && foe.attacking; });
}

/// With a quiet blade, it stays dark until it is there, or is found out.
bool is_sneaking(const View& view, const Quarry& quarry) {
  return std::ranges::any_of(view.self.guns, is_melee) && view.self.exposure != Exposure::kLit && !quarry.alert &&
         !quarry.charges && gap_to(view.self, quarry) > kStealthGap;
}

}  // namespace

std::optional<Quarry> choose_quarry(const View& view, const Habits& habits, Id last) {
  std::vector<Candidate> candidates = candidates_in(view, habits);
  for (Candidate& candidate : candidates) candidate.urgency += candidate.quarry.id == last ? kForLast : 0;
  std::ranges::stable_sort(candidates, std::greater(), &Candidate::urgency);
  candidates.resize(std::min(candidates.size(), kMostTried));
  for (Candidate& candidate : candidates) {
    candidate.quarry.clear = view.ground->clear_shot(view.self.position, candidate.quarry);
    if (!candidate.quarry.clear) candidate.urgency -= kAgainstHidden;
  }
  if (candidates.empty()) return std::nullopt;
  return std::ranges::max(candidates, {}, &Candidate::urgency).quarry;
}

float best_distance(const Self& self, const Quarry& quarry) {
  float distance = kFurthestStand;
  for (const Gun& gun : self.guns) {
    if (quarry.blast == 0 || !is_melee(gun)) distance = std::min(distance, gun.figures->range.y * kRangeShare);
  }
  distance += quarry.radius;
  if (quarry.charges) distance = std::max(distance, kKitingDistance);
  return quarry.blast > 0 ? std::max(distance, quarry.blast + self.radius + kBlastMargin + 1) : distance;
}

vec3 lead_point(const Self& self, const Quarry& quarry) {
  float flight = 0;
  float heaviest = 0;
  for (const Gun& gun : self.guns) {
    const robots::WeaponDesc& weapon = *gun.figures;
    const float weight = (gun.wait < 2 * kSecondsBetweenLooks ? 1 : 0) / weapon.rate;
    if (weight <= heaviest || !reaches(gun, self, quarry)) continue;
    heaviest = weight;
    flight = weapon.speed > 0 ? gap_to(self, quarry) / weapon.speed : gun.fuse;
  }
  // What runs at the robot will not run past it.
  const float most = apart(quarry.position, self.position) / 2;
  const vec3 lead = flat(quarry.velocity) * flight;
  const vec3 edge = shows_side(self, quarry) ? quarry.side.value_or(vec3(0)) * quarry.radius * kNearEdge : vec3(0);
  return quarry.position + edge + lead * (most / std::max({glm::length(lead), most, kSecondsBetweenLooks}));
}

Pulls Triggers::pull(const View& view, const Habits& habits, const Quarry& quarry, bool hides) {
  const Self& self = view.self;
  if (!habits.tactics) return {quarry.clear, quarry.clear};
  if (!quarry.alert && !shows_side(self, quarry)) return {};  // A hit would turn it round.
  if (self.heat < (hides && is_under_fire(view) ? kWarm / 2 : kCooled)) cooling_ = false;
  if (hides && self.heat > kWarm && is_under_fire(view)) cooling_ = true;
  const bool pressed = quarry.charges && gap_to(self, quarry) < quarry.blast + kClosingGap;
  const bool sneaking = is_sneaking(view, quarry);
  const vec3 point = lead_point(self, quarry);
  Pulls wanted{};
  Pulls barred{};
  float heat = self.heat;
  for (const Gun& gun : self.guns) {
    barred.at(gun.group) |= would_backfire(gun, view);
    if (!reaches(gun, self, quarry) || !covers(gun, self, point, quarry.radius)) continue;
    if (!is_melee(gun) && (sneaking || (cooling_ && !pressed))) continue;
    if (gun.wait < kSecondsBetweenLooks) heat += gun.figures->heat / gun.figures->rate;
    cooling_ |= heat > kTooHot;
    (heat > kTooHot ? barred : wanted).at(gun.group) = true;
  }
  return {wanted[0] && !barred[0], wanted[1] && !barred[1]};
}

}  // namespace scraplight::bot
