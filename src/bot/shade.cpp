#include "bot/shade.h"

#include <map>
#include <set>

namespace scraplight::bot {
namespace {

constexpr float kCell = 0.7F;
constexpr size_t kMostCells = 260;
constexpr float kEdgeCost = 1.2F;   // Metres, for each neighbour that burns.
constexpr float kBurnCost = 6;      // Times the distance.
constexpr float kWalkCost = 0.05F;  // Likewise, so that it does not cross its shadow for nothing.
constexpr float kLookAhead = 14;
constexpr int kCellsAhead = 7;
constexpr float kWaitSeconds = 20;
constexpr float kFreshSeconds = 2;  // With no detour, after which a wait starts anew.
constexpr float kOtherEnd = 3;      // Metres by which a route's end must jump for the same.
constexpr size_t kCellsAtOnce = 3;

using Cell = std::pair<int, int>;
constexpr std::array<Cell, 4> kSides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

vec3 along(const Route& route, float distance) {
  for (size_t next = 1; next < route.corners.size(); ++next) {
    const float leg = apart(route.corners[next - 1], route.corners[next]);
    if (distance < leg) return glm::mix(route.corners[next - 1], route.corners[next], distance / leg);
    distance -= leg;
  }
  return route.corners.back();
}

bool light_is_near(const View& view, const Route& route) {
  for (int cell = 0; cell <= kCellsAhead && !route.corners.empty(); ++cell) {
    if (burns_at(view, along(route, kCell * static_cast<float>(cell)))) return true;
  }
  return std::ranges::any_of(kSides, [&](Cell side) {
    return burns_at(view, view.self.position + vec3(side.first, 0, side.second) * kCell * 2.0F);
  });
}

/// Searches a grid outwards from the robot. It may leave burning light, but never enters any.
class ShadeSearch {
 public:
  ShadeSearch(const View& view, vec3 target) : view_(view), target_(target) {}

  /// The places that lead to the best one, which is last. None if there is no shade to be had.
  std::vector<vec3> run() {
    const Cell start{static_cast<int>(std::lround(view_.self.position.x / kCell)),
                     static_cast<int>(std::lround(view_.self.position.z / kCell))};
    nodes_[start] = {view_.self.position, start, 0};
    std::set<std::pair<float, Cell>> open{{0, start}};
    std::optional<Cell> best;
    float best_cost = kInfinity;
    while (!open.empty() && nodes_.size() < kMostCells) {
      const Cell cell = open.extract(open.begin()).value().second;
      const Node node = nodes_.at(cell);
      float cost = node.cost + apart(node.place, target_);
      for (const Cell& side : kSides) {
        const Cell next{cell.first + side.first, cell.second + side.second};
        const bool hot = burns(next, node.place.y);
        cost += hot ? kEdgeCost : 0;
        if (nodes_.contains(next) || (hot && !burns(cell, node.place.y))) continue;
        const std::optional<vec3> place = view_.ground->step(node.place, place_of(next, node.place.y) - node.place);
        if (!place) continue;
        nodes_[next] = {*place, cell, node.cost + kCell * (hot ? kBurnCost : kWalkCost)};
        open.emplace(nodes_[next].cost + apart(*place, target_), next);
      }
      if (cost >= best_cost || burns(cell, node.place.y)) continue;
      best = cell;
      best_cost = cost;
    }
    return best ? places_to(*best, start) : std::vector<vec3>();
  }

 private:
  struct Node {
    vec3 place{0};
    Cell from;
    float cost = 0;
  };

  static vec3 place_of(Cell cell, float height) { return vec3(cell.first, 0, cell.second) * kCell + kUp * height; }

  /// What is off the screen is not known to be safe.
  bool burns(Cell cell, float height) {
    const auto [entry, is_new] = burning_.try_emplace(cell);
    if (is_new) entry->second = view_.ground->light_at(place_of(cell, height)).value_or(Glare{.burns = true}).burns;
    return entry->second;
  }

  [[nodiscard]] std::vector<vec3> places_to(Cell end, Cell start) const {
    std::vector<vec3> places;
    for (Cell cell = end; cell != start; cell = nodes_.at(cell).from) places.push_back(nodes_.at(cell).place);
    places.push_back(view_.self.position);
    std::ranges::reverse(places);
    return places;
  }

  const View& view_;
  vec3 target_;
  std::map<Cell, Node> nodes_;
  std::map<Cell, bool> burning_;
};

}  // namespace

bool burns_at(const View& view, vec3 place) {
  return view.burning_light && view.ground->light_at(place).value_or(Glare{}).burns;
}

std::optional<Way> Shade::detour(const View& view, const Route& route) {
  if (!view.burning_light || !light_is_near(view, route)) return std::nullopt;
  const vec3 own = view.self.position;
  const vec3 end = route.corners.empty() ? own : route.corners.back();
  const bool new_end = apart(std::exchange(end_, end), end) > kOtherEnd;
  const bool fresh = view.time - std::exchange(detoured_at_, view.time) > kFreshSeconds || new_end;
  const bool burning = burns_at(view, own);
  const bool stays = route.corners.size() < 2;
  scorched_ |= running_ && burning;
  if (fresh || stays || (running_ ? scorched_ && !burning : route.length < shortest_ - kCell)) {
    shortest_ = route.length;
    advanced_at_ = view.time;
    scorched_ = false;
  }
  running_ = view.time - advanced_at_ > kWaitSeconds;
  const std::vector<vec3> places =
      running_ ? std::vector<vec3>() : ShadeSearch(view, stays ? own : along(route, kLookAhead)).run();
  if (places.empty()) return stays ? std::nullopt : std::optional(Way{along(route, kCell), false, true});
  size_t next = std::min(kCellsAtOnce, places.size() - 1);
  while (next > 1 && !view.ground->step(own, flat(places[next] - own))) --next;
  return Way{places[next], next + 1 == places.size(), burning};
}

}  // namespace scraplight::bot
