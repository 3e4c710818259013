#include "world/objects/census.h"

#include "world/objects/objects.h"
#include "world/physics/decomposition.h"

namespace scraplight::world {
namespace {

struct Quota {
  const char* name;
  size_t most;
};

/// In the order of Census::Group.
constexpr std::array kQuotas{Quota{"lights", 50'000}, Quota{"dynamic objects", 50'000}, Quota{"actors", 10'000},
                             Quota{"particle systems", 50'000}, Quota{"objects", kMaxObjects}};

// Measured, and rounded up.
constexpr size_t kBytesOfObject = 700;
constexpr size_t kBytesOfField = 64;
constexpr size_t kBytesOfBody = 2600;
constexpr size_t kBytesOfHull = 4000;
constexpr size_t kBytesOfEmitter = 400;

size_t bytes_in(const assets::FieldValue& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return text->size();
  if (const auto* numbers = std::get_if<std::vector<float>>(&value)) return numbers->size() * sizeof(float);
  size_t bytes = 0;
  if (const auto* words = std::get_if<std::vector<std::string>>(&value)) {
    for (const std::string& word : *words) bytes += sizeof(std::string) + word.size();
  }
  return bytes;
}

size_t bytes_in(const assets::Table& table, const void* data) {
  size_t bytes = table.fields.size() * sizeof(vec4);
  for (const assets::Field& field : table.fields) bytes += bytes_in(field.get(data));
  for (const assets::ListField& list : table.lists) {
    // An item that exists is only looked up.
    for (size_t index = 0; index < list.size(data); ++index) {
      bytes += bytes_in(*list.table, list.item(const_cast<void*>(data), index));
    }
  }
  return bytes;
}

/// Those that it shares with no other object.
size_t own_hulls(const Object& object, const SolidDesc& solid) {
  if (solid.shape == Fit::kNone || object.as<ActorDesc>() != nullptr) return 0;
  if (!object.model) return solid.shape == Fit::kAuto || solid.shape == Fit::kBox ? 0 : 1;
  if (solid.scale == vec3(1)) return 0;
  const size_t drawn = object.model->model->colliders.size();
  if (solid.shape == Fit::kAuto && drawn > 0) return drawn;
  const bool needs_inside = object.as<DynamicDesc>() != nullptr || object.as<TriggerDesc>() != nullptr;
  const bool is_mesh = solid.shape == Fit::kAuto || solid.shape == Fit::kMesh;
  if (is_mesh && !needs_inside) return 0;
  return is_mesh || solid.shape == Fit::kPieces ? kMaxPieces : 1;
}

}  // namespace

Census::Group Census::group_of(const Object& object) {
  if (object.as<LightDesc>() != nullptr) return kLights;
  if (object.as<DynamicDesc>() != nullptr) return kDynamic;
  if (object.as<ActorDesc>() != nullptr) return kActors;
  return object.as<ParticlesObjectDesc>() != nullptr ? kParticles : kOthers;
}

size_t Census::bytes_of(const Object& object) {
  size_t bytes = kBytesOfObject + object.name.size();
  if (const auto* solid = object.as<SolidDesc>()) bytes += kBytesOfBody + own_hulls(object, *solid) * kBytesOfHull;
  if (object.model) bytes += object.model->bytes_of_copy;
  if (const auto* system = object.as<ParticlesObjectDesc>()) bytes += system->emitters.size() * kBytesOfEmitter;
  if (object.settings.empty()) return bytes;

  // It has a copy of its type's fields, and each setting is in that as well as in its list.
  const auto [fields, is_new] = bytes_of_fields_.try_emplace(object.type);
  if (is_new) fields->second = bytes_in(*object.type->kind, object.type->data.get());
  for (const assets::Setting& setting : object.settings) bytes += kBytesOfField + 2 * bytes_in(setting.value);
  return bytes + fields->second;
}

void Census::admit(uint32_t index, const Object& object) {
  Entry& entry = entries_[index];
  const bool is_new = entry.bytes == 0;
  const Entry next{bytes_of(object), is_new ? group_of(object) : entry.group};
  const Quota& quota = kQuotas[next.group];
  if (is_new && counts_[next.group] == quota.most) throw Error("a world holds at most {} {}", quota.most, quota.name);
  const size_t bytes = bytes_ - entry.bytes + next.bytes;
  if (bytes > kMostObjectBytes) throw Error("a world's objects may take {} MiB at most", kMostObjectBytes >> 20U);
  if (is_new) ++counts_[next.group];
  bytes_ = bytes;
  entry = next;
}

void Census::dismiss(uint32_t index) {
  const Entry entry = std::exchange(entries_[index], {});
  if (entry.bytes == 0) return;
  --counts_[entry.group];
  bytes_ -= entry.bytes;
}

}  // namespace scraplight::world
