#include "assets/memory_use.h"

#include <span>

#include "assets/rig.h"

namespace scraplight::assets {
namespace {

size_t size_of_all(const auto&... vectors) { return (std::span(vectors).size_bytes() + ...); }

size_t own_bytes(const Mesh& mesh) {
  return size_of_all(mesh.positions, mesh.normals, mesh.tangents, mesh.uv0, mesh.uv1, mesh.colors, mesh.indices);
}

size_t own_bytes(const Rig& rig) {
  size_t bytes = size_of_all(rig.positions, rig.normals, rig.tangents, rig.influences, rig.influence_starts, rig.welds);
  for (const std::vector<MorphOffset>& target : rig.targets) bytes += size_of_all(target);
  return bytes;
}

size_t own_bytes(const Model& model) {
  size_t bytes = size_of_all(model.materials, model.parts, model.nodes);
  for (const Node& node : model.nodes) bytes += size_of_all(node.parts, node.instances, node.weights);
  for (const Skin& skin : model.skins) bytes += size_of_all(skin);
  for (const Animation& animation : model.animations) {
    for (const Track& track : animation.tracks) bytes += sizeof(track) + size_of_all(track.times, track.values);
  }
  return bytes;
}

size_t own_bytes(const Image& image) { return image.rgba.size(); }
size_t own_bytes(const Sound& sound) { return size_of_all(sound.samples); }
size_t own_bytes(const std::vector<uint8_t>& bytes) { return bytes.size(); }

void add_block(MemoryBlocks& blocks, const auto& held) {
  if (held && !blocks.contains(held.get())) blocks[held.get()] = {held, own_bytes(*held)};
}

MemoryBlocks block_alone(const auto& held) {
  MemoryBlocks blocks;
  add_block(blocks, held);
  return blocks;
}

}  // namespace

MemoryBlocks blocks_of(const std::shared_ptr<const Model>& model) {
  MemoryBlocks blocks = block_alone(model);
  for (const Part& part : model->parts) {
    add_block(blocks, part.mesh);
    add_block(blocks, part.rig);
  }
  for (const Material& material : model->materials) {
    for (const Texture* map : material.maps()) add_block(blocks, map->image);
  }
  return blocks;
}

MemoryBlocks blocks_of(const std::shared_ptr<const LayoutModels>& models) {
  MemoryBlocks blocks;
  for (const auto& [name, model] : *models) blocks.merge(blocks_of(model));
  return blocks;
}

MemoryBlocks blocks_of(const std::shared_ptr<const Image>& image) { return block_alone(image); }
MemoryBlocks blocks_of(const std::shared_ptr<const Sound>& sound) { return block_alone(sound); }
MemoryBlocks blocks_of(const std::shared_ptr<const std::vector<uint8_t>>& bytes) { return block_alone(bytes); }

size_t bytes_in(const MemoryBlocks& blocks) {
  size_t bytes = 0;
  for (const auto& [address, block] : blocks) bytes += block.bytes;
  return bytes;
}

bool MemoryBudget::admit(const MemoryBlocks& blocks) {
  const std::scoped_lock lock(mutex_);
  MemoryBlocks fresh;
  for (const auto& [address, block] : blocks) {
    const auto known = admitted_.find(address);
    if (known != admitted_.end() && !known->second.owner.expired()) continue;
    if (known != admitted_.end()) bytes_ -= admitted_.extract(known).mapped().bytes;
    fresh.emplace(address, block);
  }
  const size_t more = bytes_in(fresh);
  if (bytes_ + more > most_bytes_) {
    std::erase_if(admitted_, [](const auto& entry) { return entry.second.owner.expired(); });
    bytes_ = bytes_in(admitted_);
  }
  if (bytes_ + more > most_bytes_) return false;
  bytes_ += more;
  admitted_.merge(fresh);
  return true;
}

}  // namespace scraplight::assets
