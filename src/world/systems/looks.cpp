#include "world/systems/looks.h"

#include "world/objects/field_values.h"
#include "world/world.h"

namespace scraplight::world {

Looks::Looks(World& world) : System(world), now_(world.level_desc()) {}

void Looks::set(const std::string& field, const assets::FieldValue& value) {
  look_table()[field].set(&now_, value);
  changes_[field] = value;
}

void Looks::reset(const std::string& field) {
  const LevelLook& own = world_.level_desc();
  set(field, look_table()[field].get(&own));
  changes_.erase(field);
}

void Looks::settle() { now_ = world_.level_desc(); }

void Looks::save(ByteWriter& writer) {
  writer.write_count(changes_.size());
  for (const auto& [field, value] : changes_) {
    writer.write_text(field);
    assets::write_value(writer, value);
  }
}

void Looks::restore(ByteReader& reader) {
  for (size_t left = reader.read_count(); left > 0; --left) {
    const std::string field = reader.read_text();
    set(field, assets::read_value(reader));
  }
}

void bind_look(const Binder& binder) {
  const auto looks = [world = binder.world]() -> Looks& { return world().system<Looks>(); };
  binder.api.function("world.look", "One of the level's fields for exposure, ambient light, haze, bloom or grading.",
                      {"field"}, [looks](const std::string& name) {
                        const assets::Field& field = look_table()[name];
                        return from_field(field, field.get(&looks().now()));
                      });
  if (!binder.simulation) return;
  binder.api.function("world.set_look", "Changes such a field, or with nil puts it back to the level's own.",
                      {"field", "value"}, [looks](const std::string& name, const script::Value& value) {
                        if (value.is_nil()) {
                          looks().reset(name);
                        } else {
                          looks().set(name, to_field(look_table()[name], value));
                        }
                      });
}

}  // namespace scraplight::world
