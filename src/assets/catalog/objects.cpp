#include "assets/catalog/objects.h"

#include <algorithm>
#include <unordered_map>

#include "assets/xml/encoding.h"
#include "assets/xml/numbers.h"
#include "core/error.h"

namespace scraplight::assets {
namespace {

constexpr double kFarthest = 1e6;  // Metres. There a float's steps are 6 cm.

struct Placement {
  std::string type;
  std::string name;
  vec3 position{0};
  vec3 rotation{0};
};

vec3 three_numbers(std::string_view attribute, std::string_view text, const FieldValue& value) {
  const auto& numbers = std::get<std::vector<float>>(value);
  const vec3 vector(numbers[0], numbers[1], numbers[2]);
  // Whoever writes rotation="90" means one axis, not all three.
  if (vector != vec3(0) && trim(text).find(' ') == std::string_view::npos) {
    throw Error("{}: it must be three numbers, for X, Y and Z", attribute);
  }
  return vector;
}

}  // namespace

const Table& placement_table() {
  static const Table table =
      TableOf<Placement>("object", "An object in a level, or a member of a type or of another object.")
          .field("type", &Placement::type, "The id of a type of the same kind, which gives it fields and members.")
          .field("name", &Placement::name, "What scripts find it by. No other object of its owner may have it.")
          .field("position", &Placement::position, "Metres from its owner.", {.min = -kFarthest, .max = kFarthest})
          .field("rotation", &Placement::rotation, "Degrees about X, Y and Z. It turns about Z, then X, then Y.");
  return table;
}

vec3 placement_vector(std::string_view attribute, std::string_view text) {
  return three_numbers(attribute, text, placement_table()[attribute].parse(text));
}

quat rotation_from_degrees(vec3 degrees) {
  const vec3 radians = glm::radians(degrees);
  return glm::angleAxis(radians.y, vec3(0, 1, 0)) * glm::angleAxis(radians.x, vec3(1, 0, 0)) *
         glm::angleAxis(radians.z, vec3(0, 0, 1));
}

Extent extent_with(Extent owner, std::span<const Placed> members) {
  for (const Placed& member : members) {
    const Extent part = extent_with(entry_of(member).extent, member.members);
    owner = {owner.objects + part.objects, std::max(owner.depth, part.depth + 1)};
  }
  return owner;
}

ObjectReader::ObjectReader(Index& index, Report& report)
    : index_(index), report_(report), fields_(index.reader(report)) {
  for (const Field& field : placement_table().fields) placement_names_.push_back(field.name);
}

bool ObjectReader::read_members(const Element& owner, const Table& table, std::vector<Placed>& objects, bool sound) {
  if (owner.children.empty()) return sound;
  std::unordered_map<std::string, size_t> inherited;
  std::vector<std::string> inherited_names;
  for (size_t index = 0; index < objects.size(); ++index) {
    inherited.emplace(inherited_names.emplace_back(objects[index].name), index);
  }

  bool all_sound = sound;
  std::unordered_map<std::string_view, int> line_of_name;
  for (const Element& child : owner.children) {
    const auto plain = index_.plain.find(child.name);
    if (plain == index_.plain.end() || find_list(table, child.name) != nullptr) continue;

    Placed* changed = nullptr;
    if (const Attribute* name = child.find("name"); name != nullptr && !name->value.empty()) {
      const auto found = inherited.find(name->value);
      if (const auto [first, fresh] = line_of_name.emplace(name->value, child.line); !fresh) {
        report_.add(name->line,
                    fmt::format("the object on line {} has the name {} already", first->second, excerpt(name->value)));
      } else if (found != inherited.end() && objects[found->second].type->kind != plain->second.kind) {
        report_.add(child.line, fmt::format("the member {} that this changes is of the kind <{}>, not <{}>",
                                            excerpt(name->value), objects[found->second].type->kind->name, child.name));
        continue;
      } else if (found != inherited.end()) {
        changed = &objects[found->second];
      } else {
        report_.remark_if_near(name->line, name->value, inherited_names);
      }
    }
    all_sound &= changed != nullptr ? read_object(child, *changed, sound)
                                    : read_object(child, objects.emplace_back(Placed{&plain->second}), true);
  }
  return all_sound;
}

bool ObjectReader::read_object(const Element& element, Placed& object, bool sound) {
  const bool was_sound = sound;
  object.file = file_;
  object.line = element.line;
  for (const Attribute& attribute : element.attributes) {
    const bool places = placement_table().find(attribute.name) != nullptr;
    sound &= places ? read_placement(attribute, object) : read_setting(attribute, object);
  }
  sound = sound && entry_of(object).sound && verify(object, element.line);
  check_children(element, object);
  return read_members(element, placement_table(), object.members, was_sound) && sound;
}

bool ObjectReader::read_placement(const Attribute& attribute, Placed& object) {
  const std::optional<FieldValue> value = fields_.value_of(attribute, placement_table()[attribute.name]);
  if (!value) return false;
  if (attribute.name == "name") {
    object.name = attribute.value;
  } else if (attribute.name == "type") {
    const Type* type = index_.find_type(attribute.value, object.type->kind->name, attribute.line, report_);
    if (type == nullptr) return false;
    object.type = type;
  } else {
    try {
      const vec3 vector = three_numbers(attribute.name, attribute.value, *value);
      if (attribute.name == "position") object.position = vector;
      if (attribute.name == "rotation") object.rotation = rotation_from_degrees(vector);
    } catch (const Error& error) {
      report_.add(attribute.line, error.what());
    }
  }
  return true;
}

bool ObjectReader::read_setting(const Attribute& attribute, Placed& object) {
  if (attribute.name == "id") {
    report_.add(attribute.line, R"(only a type has an "id"; give an object a "name", or a "type" to make it from)");
    return false;
  }
  const Field* field = fields_.field_of(attribute, *object.type->kind, {.attributes = placement_names_});
  std::optional<FieldValue> value = field != nullptr ? fields_.value_of(attribute, *field) : std::nullopt;
  if (!value) return false;
  std::erase_if(object.settings, [field](const Setting& setting) { return setting.field == field; });
  object.settings.push_back({field, std::move(*value)});
  return true;
}

bool ObjectReader::verify(const Placed& object, int line) {
  const Type& type = *object.type;
  // A declared type has been verified, and no setting can empty a required field.
  if (!type.id.empty() && (object.settings.empty() || !type.kind->check)) return true;
  const std::shared_ptr<void> data = type.kind->make(type.data.get());
  for (const Setting& setting : object.settings) setting.field->set(data.get(), setting.value);
  return fields_.verify(*type.kind, data.get(), line);
}

void ObjectReader::check_children(const Element& element, const Placed& object) {
  for (const Element& child : element.children) {
    if (find_list(*object.type->kind, child.name) != nullptr && !index_.plain.contains(child.name)) {
      report_.add(child.line, fmt::format("<{}> belongs in a type: declare one in types/, and place that", child.name));
    } else if (!index_.plain.contains(child.name)) {
      fields_.refuse(child, "kind", index_.kind_names);
    } else if (const Attribute* name = child.find("name"); name != nullptr && !object.type->id.empty()) {
      additions_.push_back({&entry_of(object), name});
    }
  }
}

void ObjectReader::report_doubles() {
  for (const auto& [owner, name] : additions_) {
    if (!owner->member_names.contains(name->value)) continue;
    report_.add(name->line, fmt::format("the type \"{}\" has a member {} already: change it in a type that inherits "
                                        "from that one, or give this one another name",
                                        owner->id, excerpt(name->value)));
  }
}

}  // namespace scraplight::assets
