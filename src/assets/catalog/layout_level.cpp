// Each object of a layout is spelt out as the XML element that would place it, and read as that is.
#include "assets/catalog/layout_level.h"

#include <fmt/format.h>

#include <algorithm>

#include "assets/catalog/objects.h"
#include "assets/gltf/faults.h"
#include "assets/gltf/limits.h"
#include "assets/layout.h"
#include "assets/xml/limits.h"

namespace scraplight::assets {
namespace {

/// Blender 3 has no flags, only 0 and 1, and its colours may have an alpha.
std::string as_field_text(const CustomProperty& property, const Table& table) {
  const Field* field = table.find(property.name);
  const std::string& text = property.value;
  if (field == nullptr) return text;
  if (field->form == Form::kFlag && (text == "0" || text == "1")) return text == "1" ? "true" : "false";
  if (field->form == Form::kColor && std::ranges::count(text, ' ') == 3) return text.substr(0, text.rfind(' '));
  return text;
}

Element element_of(std::span<const CustomProperty> properties, const Table& table) {
  Element element{.name = table.name};
  for (const CustomProperty& property : properties) {
    element.attributes.push_back({property.name, as_field_text(property, table)});
  }
  return element;
}

/// A custom property of that name comes first.
template <class Value>
void offer(Element& element, const std::string& field, const Value& value) {
  if (element.find(field) == nullptr) element.attributes.push_back({field, fmt::to_string(value)});
}

std::string three_numbers(vec3 vector) { return fmt::format("{} {} {}", vector.x, vector.y, vector.z); }

void offer_light(Element& element, const Table& kind, const Light& light) {
  offer(element, "shape", kind["shape"].rules.choices.at(static_cast<size_t>(light.kind)));
  offer(element, "color", three_numbers(light.color));
  offer(element, "intensity", light.intensity);
  offer(element, "range", light.range);
  if (light.kind != LightKind::kSpot) return;
  offer(element, "inner_angle", glm::degrees(light.inner_angle));
  offer(element, "outer_angle", glm::degrees(light.outer_angle));
}

void offer_camera(Element& element, const Camera& camera) {
  if (camera.projection == Projection::kOrthographic) {
    offer(element, "projection", "orthographic");
    offer(element, "height", 2 * camera.half_height);
  } else {
    offer(element, "field_of_view", glm::degrees(camera.vertical_fov));
  }
}

const std::string* custom_value(const LayoutObject& object, std::string_view name) {
  const auto found = std::ranges::find(object.properties, name, &CustomProperty::name);
  return found != object.properties.end() ? &found->value : nullptr;
}

/// The type that it starts from, which may be a plain one. Null after a fault.
const Type* base_type(const Index& index, const LayoutObject& object, Report& report) {
  const std::string* kind = custom_value(object, "kind");
  if (kind != nullptr && !index.plain.contains(*kind)) {
    report.add_unknown(0, "kind", *kind, index.kind_names);
    return nullptr;
  }
  const std::string* type = custom_value(object, "type");
  if (type != nullptr) return index.find_type(*type, kind != nullptr ? *kind : "", 0, report);
  if (kind != nullptr) return &index.plain.at(*kind);
  if (!object.model.empty() || custom_value(object, "model") != nullptr) return &index.plain.at("static");
  return &index.plain.at(object.light ? "light" : object.camera ? "camera" : "group");
}

/// If not, its meshes only stand in for it.
bool shows_own_meshes(const LayoutObject& object, const Type& type) {
  const Field* model = type.kind->find("model");
  if (model == nullptr || custom_value(object, "model") != nullptr) return false;
  if (type.id.empty()) return true;
  return type.kind->find("shape") != nullptr && std::get<std::string>(model->get(type.data.get())).empty();
}

/// Its custom properties, and the fields that follow from its node.
Element element_of(const LayoutObject& object, const Type& type) {
  const Table& kind = *type.kind;
  Element element = element_of(object.properties, kind);
  std::erase_if(element.attributes, [](const Attribute& attribute) { return attribute.name == "kind"; });
  offer(element, "name", object.name);
  offer(element, "position", three_numbers(object.place.translation));
  if (const Field* scale = kind.find("scale"); scale != nullptr && object.place.scale != vec3(1)) {
    const auto own = std::get<std::vector<float>>(scale->get(type.data.get()));
    offer(element, "scale", three_numbers(object.place.scale * vec3(own.at(0), own.at(1), own.at(2))));
  }
  if (kind.name == "trigger" && !object.model.empty() && shows_own_meshes(object, type)) {
    offer(element, "opacity", 0);
    offer(element, "shadow", false);
  }
  if (!type.id.empty()) return element;
  if (kind.name == "light" && object.light) offer_light(element, kind, *object.light);
  if (kind.name == "camera" && object.camera) offer_camera(element, *object.camera);
  // Blender shows an empty as the cube from -1 to 1.
  if (kind.find("shape") != nullptr && kind.find("size") != nullptr && object.model.empty()) offer(element, "size", 2);
  return element;
}

std::optional<Placed> read_layout_object(Index& index, const std::string& file, const LayoutObject& object,
                                         Report& report) {
  for (const char* reserved : {"position", "rotation"}) {
    if (custom_value(object, reserved) == nullptr) continue;
    report.add(0, fmt::format("{}: this is no custom property; move and turn the object itself", reserved));
    return std::nullopt;
  }
  const Type* type = base_type(index, object, report);
  if (type == nullptr) return std::nullopt;
  std::vector<Placed> read;
  ObjectReader(index, report).read_members({.children = {element_of(object, *type)}}, placement_table(), read, true);
  Placed& placed = read.at(0);
  placed.rotation = object.place.rotation;
  if (!shows_own_meshes(object, *type)) return std::move(placed);
  if (object.rigged) report.remark(0, "a mesh with an armature is left out: export it as a model, and give it a type");
  if (!object.model.empty()) {
    Setting& model = placed.settings.emplace_back();
    model.field = &(*type->kind)["model"];
    model.value = file + kLayoutModelMark + object.model;
  }
  return std::move(placed);
}

/// Where an object has gone, while those below it are read.
struct OpenObject {
  int number = -1;
  std::vector<Placed>* members = nullptr;
  const TypeEntry* type = nullptr;
  std::map<std::string, std::string> node_of_name;  ///< For its members.
};

void claim_name(OpenObject& owner, const std::string& name, const std::string& node, Report& report) {
  if (name.empty()) return;
  if (const auto [first, fresh] = owner.node_of_name.emplace(name, node); !fresh) {
    report.add(0, fmt::format("the object {} has the name {} already", gltf::quote(first->second), gltf::quote(name)));
  } else if (owner.type != nullptr && owner.type->member_names.contains(name)) {
    report.add(0, fmt::format("the type \"{}\" has a member {} already", owner.type->id, gltf::quote(name)));
  }
}

std::vector<Placed> read_layout_objects(Index& index, const std::string& file, const Layout& layout, Faults& faults,
                                        Faults& remarks) {
  const std::string location = index.files.locate(file);
  std::vector<Placed> objects;
  std::vector<OpenObject> open{{.members = &objects}};  // The objects come depth first.
  for (int number = 0; number < std::ssize(layout.objects) && faults.size() < kMostFaults; ++number) {
    const LayoutObject& object = layout.objects[number];
    while (open.back().number > object.owner) open.pop_back();
    Report report(fmt::format("{}: object {}", location, gltf::quote(object.name)), faults, remarks);
    if (open.size() > kDeepestNesting) {
      report.add(0, fmt::format("objects nest over {} deep, the limit", kDeepestNesting));
      continue;
    }
    std::optional<Placed> placed = read_layout_object(index, file, object, report);
    if (!placed) continue;
    claim_name(open.back(), placed->name, object.name, report);
    Placed& added = open.back().members->emplace_back(std::move(*placed));
    open.push_back({number, &added.members, &entry_of(added)});
  }
  return objects;
}

}  // namespace

std::vector<Placed> read_layout_level(Index& index, const std::string& file, void* data, Faults& faults,
                                      Faults& remarks) {
  const std::string location = index.files.locate(file);
  Layout layout;
  try {
    layout = read_layout(index.files.read(file, gltf::kMaxFileBytes));
  } catch (const Error& error) {
    faults.push_back(index.fault_in(file, error.what()));
    return {};
  }
  index.files_used.try_emplace({file, FileKind::kModel}, FileUse{file, FileKind::kModel});

  const Table& table = *index.vocabulary.level;
  Report report(location + ": the scene", faults, remarks);
  const auto is_bare = [](const LayoutObject& each) { return each.properties.empty() && !each.light && !each.camera; };
  if (layout.properties.empty() && std::ranges::all_of(layout.objects, is_bare)) {
    report.remark(0, "it has only meshes: in Blender's export, tick Custom Properties, Cameras and Punctual Lights");
  }
  FieldReader fields = index.reader(report);
  if (fields.fill(element_of(layout.properties, table), table, data, {}, true)) fields.verify(table, data, 0);
  return read_layout_objects(index, file, layout, faults, remarks);
}

}  // namespace scraplight::assets
