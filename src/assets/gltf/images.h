#pragma once

#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "assets/gltf/document.h"
#include "assets/gltf/shared_images.h"

namespace scraplight::assets::gltf {

/// Collects the images that materials use, so that only those are decoded, each once, on all cores.
class ImageReader {
 public:
  ImageReader(Document& document, SharedImages& shared) : document_(&document), shared_(&shared) {}

  /// The image has no size until measure_all(), and no pixels until decode_all().
  std::shared_ptr<const Image> request(int image);

  /// Returns how many pixels they have.
  uint64_t measure_all();

  void decode_all();

 private:
  struct Job {
    int index = 0;
    Bytes bytes;
    std::shared_ptr<SharedImage> shared;
  };

  /// Puts the image's name in front of any Error from `step`.
  void run(const Job& job, void (SharedImage::*step)(Bytes)) const;

  Document* document_;
  SharedImages* shared_;
  std::vector<Job> jobs_;
  std::map<std::pair<const uint8_t*, size_t>, std::shared_ptr<const Image>> by_bytes_;
};

}  // namespace scraplight::assets::gltf
