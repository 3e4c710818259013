// Chooses a light's shadow maps. One scheme serves all kinds of light: a point light starts as the six sides of a
// cube, a spot light as one square, and the sun as a grid that is fixed in the world. A square that lights nothing in
// view is dropped, and one that needs more texels than the largest tile has is cut in four. What is left are the
// light's faces. They never overlap, and a face's beam does not depend on the camera, so its map stays valid.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "render/shadows/beam.h"
#include "render/shadows/paraboloid.h"
#include "render/view.h"
#include "render/visibility.h"

namespace scraplight::render {

/// Names a square of a light's rays.
struct FaceKey {
  int side = 0;   ///< Of the cube, or after those six, of the pair of paraboloids.
  int level = 0;  ///< Each is half as wide as the one before.
  glm::i64vec2 cell{0};

  bool operator==(const FaceKey&) const = default;
};

struct FaceLayout {
  FaceKey key;
  Beam beam;
  Interval depths;  ///< Of what it can light in view.
  Box lit;          ///< Around the same.
  int size = 0;     ///< Of its tile, in texels, with the border.
  int border = 1;   ///< Texels around its map that show what lies beside its beam, for the filter to reach.
  std::optional<Paraboloid> paraboloid;  ///< If its map is one. The beam then only bounds its rays.

  [[nodiscard]] float inner_texels() const { return static_cast<float>(size - 2 * border); }
  [[nodiscard]] float half_width() const { return paraboloid ? paraboloid->half_width : beam.half_width; }
  /// One metre from a lamp.
  [[nodiscard]] float texel_width() const { return 2 * half_width() / inner_texels(); }

  /// The beam that fills the whole tile.
  [[nodiscard]] Beam bordered_beam() const {
    Beam wider = beam;
    wider.half_width *= static_cast<float>(size) / inner_texels();
    return wider;
  }
};

/// Texels across one pixel of the picture.
struct Density {
  float finest = 1;      ///< No face gets more.
  float affordable = 1;  ///< What a face gets, times its worth, which is about 1 and at least kLeastWorth.
};
inline constexpr float kLeastWorth = 0.27F;

/// Lays out faces for one frame's view.
class FaceChooser {
 public:
  FaceChooser(const Scene& scene, const View& view, const Visibility& visible);

  /// Sizes and cuts stay as they are in `previous` until they are well off, so that a light at a threshold is not
  /// redrawn again and again.
  [[nodiscard]] std::vector<FaceLayout> choose(const VisibleLight& visible, Density density,
                                               std::span<const FaceLayout> previous) const;

 private:
  struct Job;

  void visit(Job& job, FaceKey key, int cuts_left) const;
  [[nodiscard]] float pixels_across(const FaceLayout& face, Interval depths, const Box& box) const;
  [[nodiscard]] float pixels_across_objects(const FaceLayout& face) const;

  const Scene& scene_;
  const Camera& camera_;
  const Visibility& visible_;
  ShadowFilter filter_;
  PointShadows point_shadows_;
  Plane camera_plane_;
  float nearest_;         ///< No receiver is treated as nearer to the camera than this.
  float pixel_size_;      ///< Metres, at a depth of one metre if the camera is perspective.
  int largest_sun_tile_;  ///< Four tiles that are each larger than the picture would take all of a small budget.
};

}  // namespace scraplight::render
