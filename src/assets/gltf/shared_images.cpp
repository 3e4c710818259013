#include "assets/gltf/shared_images.h"

#include "core/unicode.h"

namespace scraplight::assets::gltf {

void SharedImage::measure(Bytes file) {
  const std::scoped_lock lock(filling_);
  if (image_.size == ivec2(0)) image_.size = measure_image(file);
}

void SharedImage::decode(Bytes file) {
  const std::scoped_lock lock(filling_);
  if (image_.rgba.empty()) image_.rgba = decode_image(file).rgba;
}

std::shared_ptr<SharedImage> SharedImages::find_or_add(Bytes file) {
  const std::pair key(file.size(), std::hash<std::string_view>()(as_text(file)));
  const std::scoped_lock lock(mutex_);
  std::weak_ptr<SharedImage>& known = by_size_and_hash_[key];
  std::shared_ptr<SharedImage> image = known.lock();
  if (!image) known = image = std::make_shared<SharedImage>();
  return image;
}

}  // namespace scraplight::assets::gltf
