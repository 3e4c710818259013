#pragma once

#include <map>
#include <string>

#include "world/game_desc.h"
#include "world/module.h"
#include "world/system.h"

namespace scraplight::world {

/// The level's exposure, ambient light, haze and grading, as scripts have changed them. A field that they have left
/// alone is the level's, whatever that is edited to.
class Looks : public System {
 public:
  explicit Looks(World& world);

  [[nodiscard]] const LevelLook& now() const { return now_; }

  /// Throws an Error if look_table() has no such field, or the value does not suit it.
  void set(const std::string& field, const assets::FieldValue& value);
  /// Back to the level's own.
  void reset(const std::string& field);

  void changed(ObjectId /*id*/) override {}
  void settle() override;
  void save(ByteWriter& writer) override;
  void restore(ByteReader& reader) override;

 private:
  LevelLook now_;
  std::map<std::string, assets::FieldValue> changes_;
};

void bind_look(const Binder& binder);

}  // namespace scraplight::world
