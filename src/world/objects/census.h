#pragma once

#include <array>
#include <unordered_map>

#include "world/objects/object.h"
#include "world/objects/slots.h"

namespace scraplight::world {

/// Of the memory that objects take in all systems and on the stage, by an estimate that is the same on any machine.
inline constexpr size_t kMostObjectBytes = size_t{1} << 30U;

/// Holds a world's objects to its limits: of memory, and of the kinds that take time in every tick or frame.
class Census {
 public:
  /// Counts the object, in place of what had this index. Throws an Error, and changes nothing, past a limit.
  void admit(uint32_t index, const Object& object);
  void dismiss(uint32_t index);

 private:
  enum Group : uint8_t { kLights, kDynamic, kActors, kParticles, kOthers };

  struct Entry {
    size_t bytes = 0;  ///< 0 if nothing is counted.
    Group group = kOthers;
  };

  static Group group_of(const Object& object);
  size_t bytes_of(const Object& object);

  BySlot<Entry> entries_;
  std::array<size_t, kOthers + 1> counts_{};
  size_t bytes_ = 0;
  std::unordered_map<const assets::Type*, size_t> bytes_of_fields_;
};

}  // namespace scraplight::world
