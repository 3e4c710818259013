#pragma once

#include <set>

#include "world/system.h"

namespace scraplight::world {

/// Plays the animations of the objects' models.
class Animations : public System {
 public:
  using System::System;

  void enter(ObjectId id) override {
    if (objects_[id].pose && objects_[id].as<SolidDesc>()->animation_speed > 0) playing_.insert(id.index);
  }

  void leave(ObjectId id) override { playing_.erase(id.index); }

  void idle() override { advance(); }

  void advance() override {
    for (const uint32_t index : playing_) {
      const ObjectId id = objects_.at(index);
      const Object& object = objects_[id];
      objects_.seek(id, object.played + object.as<SolidDesc>()->animation_speed * kTickSeconds, Travel::kGlide);
    }
  }

 private:
  std::set<uint32_t> playing_;
};

}  // namespace scraplight::world
