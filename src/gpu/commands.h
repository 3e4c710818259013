#pragma once

#include <cstring>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "gpu/resources.h"

namespace scraplight::gpu {

struct Context;
struct FrameSlot;

/// An image or buffer, and what the coming commands do with it.
struct Use {
  Use(const Image& used, Access how) : image(used.state.get()), access(how) {}
  Use(const Buffer& used, Access how) : buffer(used.state.get()), access(how) {}

  ImageState* image = nullptr;
  BufferState* buffer = nullptr;
  Access access;
};

/// What goes in one Slot.
struct Binding {
  // Implicit, so that a list of bindings reads like the shader's own.
  Binding(const Buffer& data, Format texels = Format::kNone) : buffer(&data), format(texels) {}
  Binding(const Image& output) : image(&output) {}
  Binding(const Image& texture, const Sampler& how) : image(&texture), sampler(&how) {}

  const Buffer* buffer = nullptr;
  const Image* image = nullptr;
  const Sampler* sampler = nullptr;
  Format format = Format::kNone;
};

enum class Load : uint8_t { kKeep, kClear, kDiscard };  ///< Clearing is to zero.

struct Target {
  const Image* image = nullptr;
  Load load = Load::kKeep;
};

struct Rect {
  ivec2 origin{0};
  ivec2 size{0};

  [[nodiscard]] bool overlaps(const Rect& other) const {
    return glm::all(glm::lessThan(glm::max(origin, other.origin), glm::min(origin + size, other.origin + other.size)));
  }
};

enum class Faces : uint8_t { kBoth, kFront, kBack };

/// Records one frame's work. It comes from Device::begin() and goes back to Device::submit().
class Commands {
 public:
  Commands(Context& context, FrameSlot& slot) : context_(context), slot_(slot) {}

  /// Mapped memory that lasts for this frame, and serves as any kind of buffer.
  Buffer allocate(size_t bytes);

  /// Copies a vector or span into such memory.
  template <class Items>
  Buffer upload(const Items& items) {
    const auto bytes = std::as_bytes(std::span(items));
    Buffer buffer = allocate(bytes.size());
    if (!bytes.empty()) std::memcpy(buffer.mapped, bytes.data(), bytes.size());
    return buffer;
  }

  /// Waits for whatever used these before, in one barrier. Every change of use must be declared.
  void use(std::span<const Use> uses);
  void use(std::initializer_list<Use> uses) { use(std::span(uses.begin(), uses.size())); }

  void copy(const Buffer& from, const Buffer& to);
  void copy(const Buffer& from, const Image& to, uint32_t level, uint32_t layer = 0);
  void copy(const Image& from, const Buffer& to);
  /// Each rectangle goes to the same place in the other image.
  void copy(const Image& from, const Image& to, std::span<const Rect> rects);

  /// The viewport starts as the whole target, with both faces drawn.
  void begin_pass(std::initializer_list<Target> colors, Target depth = {});
  void end_pass();
  void clear_depth(std::span<const Rect> rects);
  void set_scissor(Rect rect);
  /// `mirrored` makes clockwise triangles the front ones.
  void set_faces(Faces faces, bool mirrored = false);

  void set_pipeline(const Pipeline& pipeline);
  /// For the current pipeline's slots, in order. Those before `first_slot` stay as they were last set, for these slots.
  void set_bindings(std::span<const Binding> bindings, uint32_t first_slot = 0);
  void set_bindings(std::initializer_list<Binding> bindings) { set_bindings({bindings.begin(), bindings.size()}); }
  void set_vertices(uint32_t stream, const Buffer& vertices);
  /// Indices are 32 bits wide.
  void set_indices(const Buffer& indices);

  void draw(uint32_t vertices, uint32_t instances = 1);
  void draw_indexed(uint32_t first_index, uint32_t indices, uint32_t first_instance = 0, uint32_t instances = 1);
  void dispatch(glm::ivec3 groups);

  /// Charges the device's time since the last mark to this name, which must be a literal.
  void mark(std::string_view name);

 private:
  Context& context_;
  FrameSlot& slot_;
  const PipelineState* pipeline_ = nullptr;
  std::optional<std::pair<Faces, bool>> faces_;
};

}  // namespace scraplight::gpu
