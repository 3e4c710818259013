#pragma once

#include <array>
#include <vector>

#include "core/random.h"
#include "editor/simulation.h"
#include "editor/survey.h"

namespace scraplight::editor {

/// The colours on offer, linear: warm and cool white, then around the rainbow.
inline constexpr std::array<vec3, 8> kPalette{{{1, 0.78F, 0.52F},
                                               {0.72F, 0.85F, 1},
                                               {1, 0.1F, 0.07F},
                                               {1, 0.42F, 0.05F},
                                               {0.16F, 1, 0.14F},
                                               {0.05F, 0.8F, 1},
                                               {0.12F, 0.22F, 1},
                                               {0.85F, 0.12F, 1}}};

/// "Point", "Spot" or "Sun".
const char* name_of(LightKind kind);

/// The world's lights, for the user to edit. New ones are sized for the view that they are placed in, and for the
/// picture's exposure.
///
/// A sun shines the same from anywhere, so its position only says where its marker is. Until the user has changed it,
/// that is above the scene's focus.
class LightRig {
 public:
  /// All three must outlive it.
  LightRig(const Simulation& simulation, const Survey& survey, const float& exposure)
      : simulation_(simulation), survey_(survey), exposure_(exposure) {}

  /// Adds a light that shines on what is at this pixel.
  world::ObjectId add(LightKind kind, const Viewport& viewport, vec2 pixel);

  /// Adds small lamps of all colours, over what is in view.
  void scatter(const Viewport& viewport, int count);

  /// Makes the one light that ids() leaves out.
  world::ObjectId add_flashlight(const Light& light);

  void remove(world::ObjectId id);

  /// Removes those that add() and scatter() made.
  void remove_added();

  /// Those that are in play, but for flashes that are about to end.
  [[nodiscard]] std::vector<world::ObjectId> ids() const;
  [[nodiscard]] bool has_added() const { return !added_.empty(); }

  /// Of those that cast shadows, the lamp that is brightest at the middle of the picture. Failing that it is the
  /// nearest lamp in the picture, and then a sun, whose shadows are everywhere. It may name nothing.
  [[nodiscard]] world::ObjectId key_light(const Viewport& viewport) const;

  /// Its type, or else its name, or else its shape.
  [[nodiscard]] std::string label(world::ObjectId id) const;

  /// A script or an edit may remove any light.
  [[nodiscard]] bool exists(world::ObjectId id) const { return simulation_.objects().exists(id); }

  /// Without its flicker.
  [[nodiscard]] Light get(world::ObjectId id) const;

  /// Sets only the fields that differ, so the others still follow edits to its type.
  void set(world::ObjectId id, const Light& light);

  /// The intensity that lights a surface well from this far away, at the present exposure.
  [[nodiscard]] float fitting_intensity(LightKind kind, float distance) const;

 private:
  world::ObjectId spawn(const Light& light, const std::string& name = {});

  const Simulation& simulation_;
  const Survey& survey_;
  const float& exposure_;
  std::vector<world::ObjectId> added_;
  std::vector<world::ObjectId> placed_suns_;
  Random random_;
};

}  // namespace scraplight::editor
