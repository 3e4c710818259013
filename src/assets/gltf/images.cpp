#include "assets/gltf/images.h"

#include <algorithm>

#include "core/error.h"
#include "core/parallel.h"

namespace scraplight::assets::gltf {

std::shared_ptr<const Image> ImageReader::request(int image) {
  const Bytes bytes = document_->image_bytes(image);
  std::shared_ptr<const Image>& known = by_bytes_[{bytes.data(), bytes.size()}];
  if (!known) {
    document_->spend(bytes.size(), 1);
    const Job& job = jobs_.emplace_back(Job{image, bytes, shared_->find_or_add(bytes)});
    known = {job.shared, &job.shared->image()};
  }
  return known;
}

void ImageReader::run(const Job& job, void (SharedImage::*step)(Bytes)) const {
  try {
    std::invoke(step, job.shared, job.bytes);
  } catch (const Error& error) {
    throw Error("{}: {}", document_->describe_image(job.index), error.what());
  }
}

uint64_t ImageReader::measure_all() {
  uint64_t pixels = 0;
  for (const Job& job : jobs_) {
    run(job, &SharedImage::measure);
    const ivec2 size = job.shared->image().size;
    pixels += static_cast<uint64_t>(size.x) * size.y;
  }
  return pixels;
}

void ImageReader::decode_all() {
  // The largest go first, so that the cores finish together.
  std::ranges::stable_sort(jobs_, std::greater(), [](const Job& job) { return job.bytes.size(); });
  run_on_all_cores(jobs_.size(), [this](size_t job) { run(jobs_[job], &SharedImage::decode); });
}

}  // namespace scraplight::assets::gltf
