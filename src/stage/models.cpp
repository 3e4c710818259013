#include "stage/models.h"

#include "world/systems/solids.h"

namespace scraplight::stage {

using world::ObjectId;

uint32_t receiver_of(const world::Objects& objects, ObjectId id) {
  while (id && !objects[id].model) id = objects[id].owner;
  return id && world::motion_of(objects, id) != world::Motion::kStatic ? id.index + 1 : 0;
}

const PlacedModel* Models::of(ObjectId id) const {
  return id.index < shown_.size() ? shown_[id.index].copy.get() : nullptr;
}

void Models::keep() {
  for (const auto& [model, loaded] : loaded_) kept_.push_back(loaded);
}

void Models::fade(const world::Objects& objects, ObjectId id, float share) {
  if (of(id) == nullptr) return;
  PlacedModel& copy = *shown_[id.index].copy;
  Styling styling = copy.styling();
  styling.opacity = objects[id].as<world::SolidDesc>()->opacity * share;
  copy.restyle(styling);
}

std::shared_ptr<const LoadedModel> Models::load(const std::shared_ptr<const assets::Model>& model) {
  std::shared_ptr<const LoadedModel>& loaded = loaded_[model.get()];
  if (!loaded) loaded = std::make_shared<const LoadedModel>(scene_, model);
  return loaded;
}

/// Adds, replaces or drops the copy for one index.
void Models::renew(const world::Objects& objects, uint32_t index) {
  if (index >= shown_.size()) shown_.resize(index + 1);
  Shown& shown = shown_[index];
  const ObjectId id = objects.at(index);
  if (!id || !objects[id].in_play || !objects[id].model) {
    shown = {};
    return;
  }
  const world::Object& object = objects[id];
  const uint32_t receiver = receiver_of(objects, id);
  const world::SolidDesc& solid = *object.as<world::SolidDesc>();
  const Styling styling{solid.opacity, solid.damage, solid.shadow, solid.tint, solid.glow};
  if (!shown.copy || shown.id != id || shown.receiver != receiver ||
      &shown.copy->model() != object.model->model.get()) {
    const CopyDesc desc{.lights = false, .receiver = receiver, .styling = styling};  // The world has its own lights.
    shown = {std::make_unique<PlacedModel>(load(object.model->model), object.transform(object.placement), desc), id,
             receiver};
  }
  shown.copy->restyle(styling);
  moving_.mark(index);
}

void Models::update(const world::World& world, const world::Changes::List& changes, float blend) {
  const world::Objects& objects = world.objects();
  if (changes.first) {
    for (uint32_t index = 0; index < shown_.size(); ++index) renew(objects, index);
  }
  for (const uint32_t index : changes.indices) renew(objects, index);
  // In a level, a model stays loaded for the next object that has it.
  if (changes.first) std::erase_if(loaded_, [](const auto& entry) { return entry.second.use_count() <= 1; });

  for (const uint32_t index : moving_.take()) {
    PlacedModel* copy = index < shown_.size() ? shown_[index].copy.get() : nullptr;
    if (copy == nullptr) continue;
    const world::Object& object = objects[shown_[index].id];
    copy->place(object.transform(objects.blended(object, blend)));
    const float speed = object.pose ? object.as<world::SolidDesc>()->animation_speed : 0;
    if (object.pose) copy->seek(std::max(object.played - (1 - blend) * world::kTickSeconds * speed, 0.0F));
    if (object.moved_in == world.tick() || speed > 0) moving_.mark(index);
  }
}

}  // namespace scraplight::stage
