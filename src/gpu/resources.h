// What a Device makes. Each is a shared reference, and what it names lives until the last frame that used it is done.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/math.h"

namespace scraplight::gpu {

enum class Format : uint8_t {
  kNone,
  kRgba8,
  kBgra8,
  kRgb10A2,
  kRgba16,
  kRgba16Float,
  kRg32Float,
  kRgb32Float,
  kRgba32Float,
  kR32Uint,
  kRg32Uint,
  kRgba32Uint,
  kDepth32Stencil,
  kDepth32,
};

/// How a command uses an image or a buffer.
enum class Access : uint8_t {
  kNone,
  kColorTarget,
  kDepthTarget,
  kDepthTest,  ///< As the depth target of a pass that does not write it, or read by a shader.
  kShaderRead,
  kComputeWrite,
  kComputeUpdate,  ///< Read and written.
  kCopySource,
  kCopyTarget,
  kInherited,  ///< Not for callers: the image is new, but the device may still be using its memory for another.
};

struct ImageDesc {
  ivec2 size{1};
  Format format = Format::kRgba8;
  std::vector<Access> uses;
  uint32_t levels = 1;
  uint32_t layers = 0;  ///< Any but zero makes it an array.
};

enum class Memory : uint8_t {
  kDevice,
  kUpload,    ///< Mapped, for the CPU to write.
  kReadback,  ///< Mapped, for the CPU to read.
};

enum class Wrap : uint8_t { kRepeat, kClamp, kMirror };

struct SamplerDesc {
  Wrap wrap_u = Wrap::kClamp;
  Wrap wrap_v = Wrap::kClamp;
  bool smooth_magnify = false;
  bool smooth_minify = false;
  bool mipmaps = false;
  bool anisotropic = false;    ///< Where the device is a GPU that has it.
  bool compare_depth = false;  ///< Gives 1 where the reference is at least the texel.
  bool blend_mipmaps = true;   ///< Instead of reading only the nearest.
};

/// What a shader expects at one binding of set 0.
enum class Slot : uint8_t { kUniforms, kTexture, kOutputImage, kTexels, kOutputTexels };

using Spirv = std::span<const uint32_t>;

struct Program {
  std::vector<Slot> slots;          ///< By binding.
  std::vector<uint32_t> constants;  ///< Specialisation constants, by id.
};

/// One vertex buffer. Locations count up through the attributes of all of a pipeline's streams.
struct VertexStream {
  struct Attribute {
    Format format = Format::kNone;
    uint32_t offset = 0;
  };
  uint32_t stride = 0;
  bool per_instance = false;
  std::vector<Attribute> attributes;
};

enum class Topology : uint8_t { kTriangles, kLines };
/// Only kNone and kAddWithAlpha change the target's alpha. kNoColor changes nothing.
enum class Blend : uint8_t { kNone, kAdd, kAlpha, kPremultiplied, kAddWithAlpha, kNoColor };

/// Depth is reversed everywhere: 1 is near and 0 is far.
enum class Depth : uint8_t { kNone, kWriteNearer, kEqual, kTestNearer, kWriteAlways };

/// Any but kNone needs a depth target of kDepth32Stencil. Counts wrap round.
enum class Stencil : uint8_t {
  kNone,
  kZero,
  kCountPassed,  ///< Where the depth test passes, up for front faces and down for back faces.
  kCountFailed,  ///< Where it fails, down for front faces and up for back faces.
  kMark,         ///< Leaves it other than zero, however often it draws.
  kTakeMarked,   ///< Draws only where the stencil is not zero, and makes it zero.
};

struct GraphicsDesc {
  Spirv vertex;
  Spirv fragment;  ///< May be empty.
  Program program;
  std::vector<VertexStream> streams;
  Topology topology = Topology::kTriangles;
  std::vector<Format> targets;
  Blend blend = Blend::kNone;
  Depth depth = Depth::kNone;
  Stencil stencil = Stencil::kNone;
  bool clamp_depth = false;  ///< Instead of clipping at the near and far planes.
  float slope_bias = 0;      ///< Pushes triangles away by this many pixels' worth of their own slope.
};

struct ImageState;
struct BufferState;
struct SamplerState;
struct PipelineState;

struct Image {
  std::shared_ptr<ImageState> state;
  ivec2 size{0};
};

/// The memory that it takes on the device. Zero before it is made.
size_t bytes_of(const Image& image);

/// A buffer, or a part of one.
struct Buffer {
  std::shared_ptr<BufferState> state;
  size_t offset = 0;
  size_t size = 0;
  std::byte* mapped = nullptr;  ///< This part's first byte, unless it is in device memory.
};

struct Sampler {
  std::shared_ptr<SamplerState> state;
};

struct Pipeline {
  std::shared_ptr<PipelineState> state;
};

}  // namespace scraplight::gpu
