#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gpu/commands.h"
#include "gpu/resources.h"
#include "gpu/window_link.h"

namespace scraplight::gpu {

struct DeviceDesc {
  std::optional<WindowLink> window;
  /// Turns on Vulkan's validation, as SCRAPLIGHT_VALIDATE=1 does. After a message, submitting or waiting throws.
  bool validate = false;
  /// Is shown each large block that a CPU device takes from the process's memory: see platform::prefer_large_pages.
  void (*tend_memory)(std::span<std::byte>) = nullptr;
};

enum class Wait : uint8_t { kAllFrames, kAllButTheLast };

struct Timing {
  std::string_view name;
  double milliseconds = 0;
};

/// The best Vulkan 1.3 device, or the one whose name contains SCRAPLIGHT_DEVICE. It must outlive what it makes.
/// Two frames are in flight, so the CPU prepares one while the device draws the other.
class Device {
 public:
  /// Throws an Error that names the cause and the cure if there is no such device.
  explicit Device(const DeviceDesc& desc = {});
  ~Device();
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;

  [[nodiscard]] std::string name() const;
  /// A rasteriser in software, such as lavapipe.
  [[nodiscard]] bool is_cpu() const;
  [[nodiscard]] int max_image_side() const;
  [[nodiscard]] size_t allocated_bytes() const;

  Image create_image(const ImageDesc& desc);
  /// Makes `image` anew, unless it has this size. If the memory that it had is enough it keeps that, so a size can
  /// change in every frame. What it showed is lost.
  void fit_image(Image& image, const ImageDesc& desc);
  Buffer create_buffer(size_t bytes, Memory memory = Memory::kDevice);
  Sampler create_sampler(const SamplerDesc& desc);
  /// Several threads may call this at once, while the device has no other work.
  Pipeline create_pipeline(const GraphicsDesc& desc);
  Pipeline create_pipeline(Spirv compute, const Program& program);

  /// Waits for the frame before last, and starts another.
  Commands begin();
  /// Sends that frame off. If there is a window, it then shows `picture`.
  void submit(const Image* picture = nullptr);
  void wait(Wait until);
  /// Has this called four times a second during any longer wait for a frame, on the thread that waits.
  void while_waiting(std::function<void()> work);

  /// The marks of the latest frame that had any and is known to be finished.
  [[nodiscard]] std::span<const Timing> timings() const;

 private:
  struct Frames;

  std::unique_ptr<Context> context_;
  std::unique_ptr<Frames> frames_;
};

}  // namespace scraplight::gpu
