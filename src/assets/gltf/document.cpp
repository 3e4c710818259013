#include "assets/gltf/document.h"

#include <algorithm>
#include <future>

#include "assets/gltf/faults.h"
#include "assets/gltf/limits.h"
#include "assets/gltf/meshopt.h"
#include "assets/gltf/schema.h"
#include "assets/gltf/uri.h"

namespace scraplight::assets::gltf {
namespace {

const tinygltf::Value kNull;

tinygltf::Model parse(const std::string& text) {
  tinygltf::Model json;
  std::string error;
  std::string warning;
  if (!tinygltf::TinyGLTF().LoadASCIIFromString(&json, &error, &warning, text.data(),
                                                static_cast<unsigned>(text.size()), "")) {
    throw Error("not valid glTF: {}", quote(error));
  }
  return json;
}

/// Parses batches of nodes, one at a time, on another core.
class NodeParser {
 public:
  void add(std::string_view objects) {
    collect();
    pending_ =
        std::async(std::launch::async, parse, fmt::format(R"({{"asset":{{"version":"2.0"}},"nodes":[{}]}})", objects));
  }

  std::vector<tinygltf::Node> finish() {
    collect();
    return {std::make_move_iterator(nodes_.begin()), std::make_move_iterator(nodes_.end())};
  }

 private:
  void collect() {
    if (pending_.valid()) std::ranges::move(pending_.get().nodes, std::back_inserter(nodes_));
  }

  std::future<tinygltf::Model> pending_;
  std::deque<tinygltf::Node> nodes_;
};

}  // namespace

Document::Document(std::vector<uint8_t> file, SideFiles& folder)
    : folder_(folder), file_(std::move(file)), file_bytes_(file_.size()) {
  const Container container = open_container(file_);
  binary_chunk_ = container.binary;
  // A file with too many objects is refused before its nodes are parsed, which takes ten times as long as screening.
  if (std::cmp_greater(std::ranges::count(container.json, '{'), kMaxObjects)) screen_json(container.json, [](auto) {});
  NodeParser nodes;
  ScreenedJson screened = screen_json(container.json, [&](std::string_view objects) { nodes.add(objects); });
  buffers_ = std::move(screened.buffers);
  std::ranges::move(screened.images, std::back_inserter(images_));
  listed_images_ = images_.size();
  json_ = parse(screened.text);
  json_.nodes = nodes.finish();

  const std::string& least_version = json_.asset.minVersion;
  if (!least_version.empty() && least_version != "2.0") {
    throw Error("the file needs glTF {}; export it as glTF 2.0", quote(least_version));
  }
  for (const std::string& extension : json_.extensionsUsed) {
    compressed_ |= extension == "EXT_meshopt_compression" || extension == "KHR_draco_mesh_compression";
    if (!is_supported_extension(extension)) warn(fmt::format("the extension {} is ignored", quote(extension)));
  }
}

Bytes Document::view_bytes(int view) {
  if (const auto known = unpacked_views_.find(view); known != unpacked_views_.end()) return known->second;
  return within("bufferViews", view, [&]() -> Bytes {
    const tinygltf::BufferView& source = json_.bufferViews[view];
    const tinygltf::Value& meshopt = member(source.extensions, "EXT_meshopt_compression");
    if (!meshopt.IsObject()) return buffer_range(source.buffer, source.byteOffset, source.byteLength);
    // The view's own buffer is only a fallback, which need not exist.
    const auto integer = [&](const std::string& key) { return integer_or(member(meshopt, key), 0); };
    const Bytes packed = buffer_range(integer("buffer"), integer("byteOffset"), integer("byteLength"));
    return unpacked_views_[view] = unpack_meshopt(*this, meshopt, packed);
  });
}

Bytes Document::buffer_range(int buffer, size_t offset, size_t length) {
  const Bytes bytes = buffer_bytes(buffer);
  if (offset + length > bytes.size()) throw Error("ends at byte {} of a buffer of {}", offset + length, bytes.size());
  return bytes.subspan(offset, length);
}

Bytes Document::buffer_bytes(int buffer) {
  return within("buffers", buffer, [&] {
    const ByteSource& source = buffers_[buffer];
    if (source.uri.empty() && (buffer != 0 || binary_chunk_.empty())) {
      throw Error("has no uri, and the file has no binary chunk for it or is cut short");
    }
    const Bytes bytes = source.uri.empty() ? binary_chunk_ : fetch(source);
    if (bytes.size() < source.byte_length) {
      const std::string name = source.uri.empty() || is_data_uri(source.uri) ? "the data" : quote(source.uri);
      throw Error("{} is cut short: it has {} of {} bytes", name, bytes.size(), source.byte_length);
    }
    return bytes.first(source.byte_length);
  });
}

int Document::add_image(const std::string& uri) {
  images_.push_back({uri});
  return static_cast<int>(images_.size() - 1);
}

Bytes Document::image_bytes(int image) {
  if (std::cmp_greater_equal(image, listed_images_)) return fetch(images_[image]);
  return within("images", image, [&] {
    const ByteSource& source = images_[image];
    if (source.buffer_view >= 0) return view_bytes(source.buffer_view);
    if (source.uri.empty()) throw Error("has neither a uri nor a bufferView");
    return fetch(source);
  });
}

std::string Document::describe_image(int image) const {
  const std::string& uri = images_[image].uri;
  if (std::cmp_greater_equal(image, listed_images_)) return quote(uri);
  if (uri.empty() || is_data_uri(uri)) return fmt::format("images[{}]", image);
  return fmt::format("images[{}] {}", image, quote(uri));
}

Bytes Document::fetch(const ByteSource& source) {
  if (const auto known = fetched_.find(&source); known != fetched_.end()) return known->second;
  if (is_data_uri(source.uri)) return fetched_[&source] = embedded_.emplace_back(decode_data_uri(source.uri));
  const auto [side_file, is_new] = side_files_.try_emplace(resolve_uri(folder_, source.uri));
  if (is_new) {
    side_file->second = folder_.read(side_file->first, kMaxFileBytes);
    file_bytes_ += side_file->second.size();
  }
  return fetched_[&source] = side_file->second;
}

void Document::spend(uint64_t count, size_t bytes_each) {
  unpacked_bytes_ += count * bytes_each;
  require_in_proportion(unpacked_bytes_, file_bytes_);
}

void Document::require_room(uint64_t bytes) const {
  uint64_t file_bytes = file_.size();
  for (const ByteSource& buffer : buffers_) {
    if (!buffer.uri.empty() && !is_data_uri(buffer.uri)) file_bytes += buffer.byte_length;
  }
  require_in_proportion(unpacked_bytes_ + bytes, std::max(file_bytes, file_bytes_));
}

void Document::require_in_proportion(uint64_t unpacked_bytes, uint64_t file_bytes) const {
  const uint64_t ratio = compressed_ ? kUnpackedBytesPerCompressedByte : kUnpackedBytesPerFileByte;
  const uint64_t limit = std::min(kFreeUnpackedBytes + ratio * file_bytes, kMaxUnpackedBytes);
  if (unpacked_bytes > limit) {
    throw Error("the model unpacks to over {} bytes, the limit for {} bytes of files", limit, file_bytes);
  }
}

void Document::warn(const std::string& line) {
  if (warnings_.size() > kMaxWarnings || std::ranges::find(warnings_, line) != warnings_.end()) return;
  warnings_.push_back(warnings_.size() < kMaxWarnings ? line : "further warnings are left out");
}

const tinygltf::Value& member(const tinygltf::Value& object, std::string_view key) {
  return object.IsObject() ? member(object.Get<tinygltf::Value::Object>(), key) : kNull;
}

const tinygltf::Value& member(const tinygltf::ExtensionMap& extensions, std::string_view name) {
  const auto found = extensions.find(std::string(name));
  return found == extensions.end() ? kNull : found->second;
}

}  // namespace scraplight::assets::gltf
