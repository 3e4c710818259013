// The models of a kit often all use one texture. It is decoded once, and held once, however many of them name or embed
// it.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "assets/gltf/container.h"
#include "assets/image.h"
#include "assets/layout.h"

namespace scraplight::assets::gltf {

/// An image that is filled in by whichever model gets there first. Each step is given the image's file, and throws an
/// Error that gives the cause. Any thread may call them.
class SharedImage {
 public:
  /// Gives the image its size.
  void measure(Bytes file);

  /// Gives it its pixels.
  void decode(Bytes file);

  /// A thread may read what it has asked for.
  [[nodiscard]] const Image& image() const { return image_; }

 private:
  std::mutex filling_;
  Image image_;
};

/// Any thread may call it. It keeps no image alive.
class SharedImages {
 public:
  /// The same one for all files of the same content.
  std::shared_ptr<SharedImage> find_or_add(Bytes file);

 private:
  std::mutex mutex_;
  std::map<std::pair<size_t, size_t>, std::weak_ptr<SharedImage>> by_size_and_hash_;
};

/// These fail as assets::load_gltf() does. What they read shares its images with all else that is read with `images`.
Model load_gltf(std::vector<uint8_t> file, const std::string& label, SideFiles& side_files, SharedImages& images);
LayoutModels load_layout_models(std::vector<uint8_t> file, const std::string& label, SideFiles& side_files,
                                SharedImages& images);

}  // namespace scraplight::assets::gltf
