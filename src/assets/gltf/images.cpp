#include "assets/gltf/images.h"

#include <algorithm>

#include "core/error.h"
#include "core/parallel.h"

namespace scraplight::assets::gltf {

std::shared_ptr<const Image> ImageReader::request(int image) {
  const Bytes bytes = document_->image_bytes(image);
  std::shared_ptr<const Image>& shared = by_bytes_[{bytes.data(), bytes.size()}];
  if (!shared) {
    document_->spend(bytes.size(), 1);
    shared = jobs_.emplace_back(Job{image, bytes, std::make_shared<Image>()}).image;
  }
  return shared;
}

template <class Action>
auto ImageReader::run(const Job& job, const Action& action) const {
  try {
    return action(job.bytes);
  } catch (const Error& error) {
    throw Error("{}: {}", document_->describe_image(job.index), error.what());
  }
}

uint64_t ImageReader::measure_all() {
  uint64_t pixels = 0;
  for (const Job& job : jobs_) {
    job.image->size = run(job, measure_image);
    pixels += static_cast<uint64_t>(job.image->size.x) * job.image->size.y;
  }
  return pixels;
}

void ImageReader::decode_all() {
  // The largest go first, so that the cores finish together.
  std::ranges::stable_sort(jobs_, std::greater(), [](const Job& job) { return job.bytes.size(); });
  run_on_all_cores(jobs_.size(), [this](size_t job) { *jobs_[job].image = run(jobs_[job], decode_image); });
}

}  // namespace scraplight::assets::gltf
