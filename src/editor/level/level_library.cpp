#include "editor/level/level_library.h"

#include <algorithm>

#include "world/objects/field_values.h"

namespace scraplight::editor {
namespace {

using script::Value;
using Scripted = script::Object;
using Word = const std::string&;

constexpr double kLongestLineSeconds = 20;

Scripted to_lua(ElementId id) { return {static_cast<uint32_t>(id), 1}; }

ElementId from_lua(Scripted object) { return static_cast<ElementId>(object.index); }

std::vector<Scripted> list_to_lua(const std::vector<ElementId>& ids) {
  std::vector<Scripted> objects(ids.size());
  std::ranges::transform(ids, objects.begin(), to_lua);
  return objects;
}

void set_from_lua(Document& document, ElementId id, Word name, const Value& value) {
  if (value.is_nil()) return document.reset({&id, 1}, name);
  if (name == "name" || name == "type") return document.set_text({&id, 1}, name, world::short_text(value, name));
  const bool is_place = name == "position" || name == "rotation";
  document.set({&id, 1}, name,
               is_place ? world::field_value(script::from_value<vec3>(value, name))
                        : world::to_field(document.kind(id)[name], value));
}

void bind_finding(script::Api& api, Workspace& work) {
  api.libraries.push_back({"editor", "The level that is being edited."});
  api.function("editor.level", "The level itself, for `get` and `set`.", {}, [] { return to_lua(ElementId::kLevel); });
  api.function("editor.all", "Every object, or those of one type or kind.", {"type"},
               [&work](const std::optional<std::string>& type) {
                 const Document& document = work.document();
                 std::vector<ElementId> ids = document.objects();
                 std::erase_if(ids, [&](ElementId id) {
                   return type && document.type(id) != *type && document.kind(id).name != *type;
                 });
                 return list_to_lua(ids);
               });
  api.function("editor.find", "The first object of this name, or nil.", {"name"}, [&work](Word name) {
    const std::vector<ElementId> ids = work.document().objects();
    const auto found = std::ranges::find_if(ids, [&](ElementId id) { return work.document().name(id) == name; });
    return found == ids.end() ? std::nullopt : std::optional(to_lua(*found));
  });
  api.function("editor.selection", "The selected objects.", {}, [&work] {
    work.selection.prune(work.document());
    return list_to_lua(work.selection.ids());
  });
  api.function("editor.select", "Selects an object or a list, or with nil nothing.", {"objects"},
               [&work](const Value& objects) {
                 std::vector<ElementId> ids;
                 if (const auto* one = objects.as<Scripted>()) {
                   ids.push_back(from_lua(*one));
                 } else if (!objects.is_nil()) {
                   const auto list = script::from_value<std::vector<Scripted>>(objects, "objects");
                   std::ranges::transform(list, std::back_inserter(ids), from_lua);
                 }
                 work.selection.set(ids);
               });
}

void bind_changing(script::Api& api, Workspace& work) {
  api.function("editor.place", "Adds an object of a type or a kind.", {"type", "position", "fields"},
               [&work](Word type, vec3 position, const std::optional<script::Table>& fields) {
                 const ElementId id = work.document().place({.type = type, .at = {position}});
                 if (!fields) return to_lua(id);
                 for (const auto& [name, value] : fields->entries) {
                   set_from_lua(work.document(), id, script::from_value<std::string>(name, "a field's name"), value);
                 }
                 return to_lua(id);
               });
  api.method("get", "A field.", {"field"}, [&work](Scripted self, Word name) {
    const assets::Field& field = work.document().kind(from_lua(self))[name];
    return world::from_field(field, work.document().value(from_lua(self), name));
  });
  api.method("set", "Changes a field, or with nil resets it.", {"field", "value"},
             [&work](Scripted self, Word name, const Value& value) {
               set_from_lua(work.document(), from_lua(self), name, value);
             });
  api.method("duplicate", "Returns a copy, moved by `offset`.", {"offset"},
             [&work](Scripted self, std::optional<vec3> offset) {
               return to_lua(work.document().duplicate(std::array{from_lua(self)}, offset.value_or(vec3(0))).at(0));
             });
  api.method("remove", "Deletes it.", {},
             [&work](Scripted self) { work.document().remove(std::array{from_lua(self)}); });
}

void bind_properties(script::Api& api, Workspace& work) {
  for (const char* name : {"name", "type", "position", "rotation"}) {
    const auto get = [&work, name](Scripted self) -> Value {
      const assets::FieldValue value = work.document().value(from_lua(self), name);
      const auto* numbers = std::get_if<std::vector<float>>(&value);
      if (numbers == nullptr) return std::get<std::string>(value);
      return vec3((*numbers)[0], (*numbers)[1], (*numbers)[2]);
    };
    const auto set = [&work, name](Scripted self, const Value& value) {
      set_from_lua(work.document(), from_lua(self), name, value);
    };
    api.properties.push_back({name, "any", "As in the level's XML.", get, set});
  }
  api.properties.push_back({"kind", "string", "The name of its element.",
                            [&work](Scripted self) -> Value { return work.document().kind(from_lua(self)).name; }});
}

script::Api level_api(Workspace& work) {
  script::Api api;
  bind_finding(api, work);
  bind_changing(api, work);
  bind_properties(api, work);
  api.function("editor.help", "Lists these.", {}, [functions = api.functions] {
    std::string text = "Objects have name, type, kind, position and rotation.";
    for (const script::Function& function : functions) {
      std::string names;
      for (const script::Parameter& each : function.parameters) {
        if (each.name != "self") names += (names.empty() ? "" : ", ") + each.name;
      }
      text += fmt::format("\n{}({})  {}", function.name, names, function.help);
    }
    return text;
  });
  return api;
}

}  // namespace

LevelLibrary::LevelLibrary(Workspace& work)
    : work_(work),
      api_(level_api(work)),
      sandbox_({.api = &api_,
                .read = [&work](std::string_view name) { return work.document().game().script(name); },
                .exists = [&work](Scripted object) { return work.document().exists(from_lua(object)); },
                .max_seconds = kLongestLineSeconds}) {}

script::Evaluation LevelLibrary::evaluate(std::string_view line) {
  Document& document = work_.document();
  document.begin_step("Lua");
  script::Evaluation evaluation = sandbox_.evaluate(line == "help" ? "editor.help()" : line);
  evaluation.fault ? document.cancel_step() : document.end_step();
  work_.selection.prune(document);
  return evaluation;
}

std::string LevelLibrary::describe(script::Object object) const {
  return std::string(work_.document().exists(from_lua(object)) ? work_.label(from_lua(object)) : "removed");
}

}  // namespace scraplight::editor
