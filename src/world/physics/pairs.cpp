// Which bodies are near each other. Two bodies have a Pair exactly while their leeways overlap and their layers
// interact, except that a surplus body takes only so many, and that there are never more than kMostPairs.
#include <algorithm>

#include "world/physics/convert.h"
#include "world/physics/shape_data.h"
#include "world/physics/state.h"

namespace scraplight::world {
namespace {

constexpr float kContactRoom = 0.02F;  // Metres.
constexpr float kSlack = 0.1F;         // Metres that a leeway leaves on every side of a body that can move.
constexpr float kLookAhead = 0.25F;    // Seconds of its travel that a leeway also holds,
constexpr float kFarthestAhead = 1;    // up to this many metres.
constexpr float kTreeLimit = 1e9F;     // Metres. The octrees need finite boxes.

/// The layers of these kinds of body, surplus or not.
constexpr unsigned with_surplus(Motions kinds) { return kinds | (kinds << kMotionCount); }

/// The layers that each layer pairs with.
constexpr std::array<unsigned, size_t{2} * kMotionCount> kPartners{
    with_surplus(motions(Motion::kDynamic)),                              // Static.
    with_surplus(motions(Motion::kDynamic)) | motions(Motion::kTrigger),  // Kinematic.
    kSolids | motions(Motion::kTrigger),                                  // Dynamic.
    with_surplus(motions(Motion::kDynamic, Motion::kKinematic)),          // Trigger.
    0,                                                                    // A static body is never surplus.
    motions(Motion::kTrigger),                                            // Surplus kinematic.
    kScenery | motions(Motion::kTrigger),                                 // Surplus dynamic.
    0,                                                                    // Surplus trigger.
};

/// Of each kind but static. Two heaps in one place would otherwise multiply.
constexpr int kMostPartnersOfSurplus = 16;

bool refuses(const Body& body, const Body& other) {
  return body.surplus && other.motion != Motion::kStatic &&
         body.partners[static_cast<size_t>(other.motion)] >= kMostPartnersOfSurplus;
}

Box bounds_of(const Body& body) {
  const Box box = box_around(*body.shape.data().bullet, body.rigid->getWorldTransform());
  if (!is_finite(box.min) || !is_finite(box.max)) return Box::around(vec3(0), vec3(kTreeLimit));
  return {glm::clamp(box.min - kContactRoom, -kTreeLimit, kTreeLimit),
          glm::clamp(box.max + kContactRoom, -kTreeLimit, kTreeLimit)};
}

Box leeway_of(const Body& body) {
  if (body.motion == Motion::kStatic) return body.bounds;
  const vec3 ahead =
      glm::clamp(from_bullet(body.rigid->getLinearVelocity()) * kLookAhead, -kFarthestAhead, kFarthestAhead);
  return {body.bounds.min + glm::min(ahead, 0.0F) - kSlack, body.bounds.max + glm::max(ahead, 0.0F) + kSlack};
}

}  // namespace

void Physics::State::refit(Body& body) {
  body.bounds = bounds_of(body);
  if (body.leeway.contains(body.bounds)) return;
  const Box old_leeway = std::exchange(body.leeway, leeway_of(body));
  if (review_room(body)) return;
  for (size_t slot = body.pairs.size(); slot-- > 0;) {
    const PairId id = body.pairs[slot];
    if (!bodies.at_index(pairs[id].other_than(body.index())).leeway.overlaps(body.leeway)) drop_pair(id);
  }
  join_pairs(body, old_leeway);
}

void Physics::State::join_pairs(Body& body, const Box& old_leeway) {
  const uint32_t index = body.index();
  trees[body.layer()].set(index, body.leeway);
  const auto is_near = [&](const Box& box) { return pairs.size() < kMostPairs && box.overlaps(body.leeway); };
  const auto pair_with = [&](uint32_t other_index, const Box& other_leeway) {
    if (other_index == index || other_leeway.overlaps(old_leeway)) return;
    Body& other = bodies.at_index(other_index);
    if (refuses(body, other) || refuses(other, body)) return;
    ++body.partners[static_cast<size_t>(other.motion)];
    ++other.partners[static_cast<size_t>(body.motion)];
    const auto& [second, first] =
        std::minmax(other, body, [](auto& one, auto& two) { return one.motion < two.motion; });
    const PairId id = pairs.add({first.index(), second.index(), ContactPatch(first.shape.data().thickness),
                                 first.bounds.overlaps(second.bounds)});
    for (Body* member : {&body, &other}) {
      pairs[id].slot_in(member->index()) = member->pairs.size();
      member->pairs.push_back(id);
    }
  };
  static_assert(Motion::kTrigger > Motion::kDynamic && Motion::kDynamic > Motion::kKinematic);
  for (unsigned layer = 0; layer < trees.size(); ++layer) {
    if ((kPartners[body.layer()] & (1U << layer)) != 0) trees[layer].query(is_near, pair_with);
  }
}

void Physics::State::leave_pairs(Body& body) {
  while (!body.pairs.empty()) drop_pair(body.pairs.back());
  trees[body.layer()].remove(body.index());
  body.leeway = {};
}

void Physics::State::drop_pair(PairId id) {
  Pair& pair = pairs[id];
  set_inside(pair, false);
  for (const uint32_t index : {pair.first, pair.second}) {
    Body& body = bodies.at_index(index);
    --body.partners[static_cast<size_t>(bodies.at_index(pair.other_than(index)).motion)];
    std::vector<PairId>& own = body.pairs;
    const size_t slot = pair.slot_in(index);
    own[slot] = own.back();
    pairs[own[slot]].slot_in(index) = slot;
    own.pop_back();
  }
  pairs.remove(id);
}

void Physics::State::wake(Body& body) {
  if (body.motion != Motion::kDynamic) return;
  body.ticks_at_rest = 0;
  body.seconds_creeping = 0;
  body.drowsy = false;
  if (std::exchange(body.awake, true)) return;
  body.island = body.index();
  body.awake_slot = awake.size();
  awake.push_back(body.index());
}

void Physics::State::wake_around(const Body& body) {
  if (body.motion == Motion::kTrigger) return;
  for (const PairId id : body.pairs) {
    Body& other = bodies.at_index(pairs[id].other_than(body.index()));
    if (other.bounds.overlaps(body.bounds)) wake(other);
  }
}

void Physics::State::sense(const Body& body) {
  for (const PairId id : body.pairs) {
    Pair& pair = pairs.at_index(id.index);
    const Body& trigger = bodies.at_index(pair.first);
    if (trigger.motion != Motion::kTrigger || std::exchange(pair.seen_in_tick, tick) == tick) continue;
    const Body& other = bodies.at_index(pair.second);
    set_inside(pair, trigger.bounds.overlaps(other.bounds) &&
                         shapes_overlap(*trigger.shape.data().bullet, trigger.rigid->getWorldTransform(),
                                        *other.shape.data().bullet, other.rigid->getWorldTransform()));
  }
}

void Physics::State::set_inside(Pair& pair, bool inside) {
  if (std::exchange(pair.inside, inside) == inside) return;
  const Overlap overlap{bodies.at_index(pair.first).owner, bodies.at_index(pair.second).owner};
  if (inside) {
    sensed.insert(overlap);
  } else {
    sensed.erase(sensed.find(overlap));
  }
  sensed_changed = true;
}

}  // namespace scraplight::world
