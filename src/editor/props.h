#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/random.h"
#include "editor/simulation.h"
#include "editor/survey.h"

namespace scraplight::editor {

/// Puts objects of the game's types into the world, each as suits its kind. One that cannot be made is a fault of the
/// session.
class Props {
 public:
  /// The simulation and the survey must outlive it. A game that has no barrel borrows that of the lab's game.
  Props(Simulation& simulation, const Survey& survey, std::filesystem::path lab_game);

  /// What can be placed, by kind and then by id. They last until the next edit.
  [[nodiscard]] std::vector<const assets::Type*> types() const;

  /// On what the ray meets. What is loose tumbles down on to it, and a decal sticks to it.
  void place(const std::string& type, const Ray& ray);

  void drop_barrel(const Surface& target);

  /// Lets some fall on the highest thing at the scene's focus.
  void drop_barrels(int count);

  /// Has the actors among them walk to a point.
  void send_actors(vec3 goal);
  [[nodiscard]] bool has_actors() const;

  /// Removes them all.
  void clear();

  /// Those that are still there.
  [[nodiscard]] std::vector<world::ObjectId> placed() const;

  /// Whether what place() makes keeps its scripts, which may need a level of their own.
  bool run_scripts = false;

 private:
  template <class Work>
  void attempt(const Work& work);

  [[nodiscard]] assets::Placed barrel();
  void put(const assets::Placed& placed, const Ray& ray);
  world::ObjectId spawn(assets::Placed placed, vec3 position, quat rotation);
  void drop(const assets::Placed& placed, const Surface& target);
  vec3 random_vector();

  Simulation& simulation_;
  const Survey& survey_;
  std::filesystem::path lab_game_;
  std::vector<std::pair<std::string, assets::FieldValue>> borrowed_barrel_;
  std::vector<world::ObjectId> placed_;
  Random random_;
};

}  // namespace scraplight::editor
