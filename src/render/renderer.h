#pragma once

#include <memory>

#include "assets/image.h"
#include "gpu/device.h"
#include "render/scene.h"
#include "render/stats.h"
#include "render/view.h"

namespace scraplight::render {

/// Whether a picture is shown in the device's window, if it has one.
enum class Output : uint8_t { kWindow, kOffscreen };

/// Draws its scene, with every light casting a shadow. The device must outlive it.
class Renderer {
 public:
  explicit Renderer(gpu::Device& device);
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  Scene& scene() { return scene_; }

  /// Starts one frame on the device, and returns before it is finished.
  void draw(const View& shown, Output output = Output::kWindow);

  /// The same with only the view's overlay, on black. It leaves the scene and its cached shadows as they are.
  void draw_overlay(const View& shown);

  /// Starts copying the scene's new meshes and materials to the device, which the next frame would otherwise do.
  void upload();

  /// Of an object whose mesh and material are uploaded. Objects that differ in this are drawn by different shaders.
  [[nodiscard]] uint64_t kind_of(const Object& object) const;

  /// Waits for the frames that were started. The pass times are then those of the last that it waited for.
  void finish(gpu::Wait until = gpu::Wait::kAllFrames);

  /// Waits for the last frame and returns it, in sRGB.
  assets::Image read_picture();

  [[nodiscard]] const Stats& stats() const { return stats_; }

 private:
  struct Passes;

  gpu::Device& device_;
  Scene scene_;
  Stats stats_;
  std::unique_ptr<Passes> passes_;
};

}  // namespace scraplight::render
