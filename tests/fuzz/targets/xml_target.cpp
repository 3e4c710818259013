// An XML file, which by its root takes the place of the playground's types, level or game.xml, or is read as settings.
#include <array>
#include <pugixml.hpp>
#include <sstream>

#include "fuzz/targets/numbers.h"
#include "fuzz/targets/playground.h"
#include "ui/settings.h"

namespace scraplight::fuzz {
namespace {

using assets::Form;

constexpr const char* kSettingsSeed = R"(<settings version="1" quality="low" brightness="1.1" language="en">
  <binding id="fire" controls="Space, PadA"/></settings>)";

/// For a field of this form, how many numbers a value has.
int numbers_in(Form form, Dice& dice) {
  if (form == Form::kRange) return 1 + dice.below(2);
  if (form == Form::kVector || form == Form::kColor) return dice.below(2) == 0 ? 1 : 3;
  if (form == Form::kCurve) return 1 + dice.below(4);
  return form == Form::kGradient ? 3 * (1 + dice.below(2)) : 1;
}

/// Nearly always within the field's range, since what passes the reader is what can harm the world.
std::string numbers_for(const assets::Field& field, Dice& dice) {
  constexpr int kOddsOfStraying = 16;
  std::string text;
  for (int left = numbers_in(field.form, dice); left > 0; --left) {
    double number = odd_number(1, dice);
    if (dice.below(kOddsOfStraying) > 0) number = std::clamp(number, field.rules.min, field.rules.max);
    text += fmt::format("{}{}", field.form == Form::kWhole ? std::round(number) : number, left > 1 ? " " : "");
  }
  return text;
}

pugi::xml_node some_element(const pugi::xml_document& document, Dice& dice) {
  return one_of(document.select_nodes("//*"), dice).node();
}

void set_attribute(pugi::xml_node element, const std::string& name, const std::string& value) {
  element.remove_attribute(name.c_str());
  element.append_attribute(name.c_str()) = value.c_str();
}

class XmlTarget final : public Target {
 public:
  XmlTarget() : game_(playground_.open()), tables_(game_->modules()) {
    for (const char* name : kFiles) seeds.push_back(test::text_in(playground_.folder.path() / name));
    seeds.emplace_back(kSettingsSeed);
    for (const char* folder : {"games/template", "games/mods"})
      std::ranges::copy(our_files(folder, ".xml"), std::back_inserter(seeds));

    for (const assets::Table* table : tables_.vocabulary.kinds) learn(*table);
    for (const assets::Table* table : {tables_.vocabulary.game, tables_.vocabulary.level, &ui::settings_table()})
      learn(*table);
    for (const assets::Type* type : game_->catalog().types()) words.push_back(type->id);
    words.insert(words.end(),
                 {"patch",      "id",        "type",      "name",     "hero",
                  "foe",        "on",        "lamp",      "#1",       "S",
                  "L",          "rubble",    "fades",     "main",     "&amp;",
                  "&#x10FFFF;", "<![CDATA[", "<!DOCTYPE", "\xff\xfe", "<?xml version='1.0' encoding='ISO-8859-1'?>"});
    world::World world(game_, "main", 1);
    while (world.tick() < world::kTicksPerSecond / 4) world.step(fighting_input(world.tick()));
    snapshot_ = world.snapshot();
  }

  void mutate(std::string& file, Dice& dice) const override {
    pugi::xml_document document;
    if (!document.load_buffer(file.data(), file.size())) return mutate_numbers(file, dice);
    pugi::xml_node element = some_element(document, dice);
    dice.below(3) == 0 ? rearrange(element, some_element(document, dice), dice) : change_field(element, dice);
    constexpr int kOddsOfUtf16 = 50;
    std::ostringstream text;
    document.save(text, "", pugi::format_no_declaration | pugi::format_write_bom,
                  dice.below(kOddsOfUtf16) == 0 ? pugi::encoding_utf16 : pugi::encoding_utf8);
    file = text.str();
  }

  bool run(std::string_view file) override {
    pugi::xml_document document;
    document.load_buffer(file.data(), file.size());
    const std::string_view root = document.document_element().name();
    if (root == "settings") {
      Faults faults;
      ui::load_settings(playground_.folder.write("settings", file), faults);
      return faults.empty();
    }
    const size_t replaced = root == "game" ? 2 : (root == "level" ? 1 : 0);
    playground_.folder.write(kFiles[last_replaced_], seeds[last_replaced_]);
    playground_.folder.write(kFiles[replaced], file);
    last_replaced_ = replaced;
    return play(file.size() % 2 == 0);
  }

 private:
  static constexpr std::array kFiles{"types/all.xml", "levels/main.xml", "game.xml"};

  /// From the start, or as an edit to a play of the sound game.
  bool play(bool from_start) {
    std::shared_ptr<world::Game> game;
    std::unique_ptr<world::World> world;
    const bool accepted = is_accepted([&] {
      game = playground_.open();
      world = from_start ? std::make_unique<world::World>(game, "main", 1)
                         : std::make_unique<world::World>(game, snapshot_, true);
    });
    if (accepted) exercise(game, *world);
    return accepted;
  }

  void learn(const assets::Table& table) {
    by_element_[table.name] = &table;
    words.push_back(table.name);
    for (const assets::Field& field : table.fields) words.push_back(field.name);
    for (const assets::ListField& list : table.lists) learn(*list.table);
  }

  /// An id that is right for the kind, if there is one.
  std::string type_id(std::string_view kind, Dice& dice) const {
    std::vector<const assets::Type*> types = game_->catalog().types();
    std::erase_if(types, [&](const assets::Type* type) { return kind != "type" && type->kind->name != kind; });
    return types.empty() ? one_of(words, dice) : one_of(types, dice)->id;
  }

  std::string value_for(const assets::Field& field, Dice& dice) const {
    constexpr std::array kMedia{"", "gem.glb", "mark.png", "clank.ogg", "foe.lua", "sampler.glb"};
    if (field.form == Form::kFlag) return dice.below(2) == 0 ? "true" : "false";
    if (field.form == Form::kChoice) return one_of(field.rules.choices, dice);
    if (field.form != Form::kText && field.form != Form::kWords) return numbers_for(field, dice);
    if (field.rules.file != assets::FileKind::kNone) return one_of(kMedia, dice);
    const std::string word = type_id(field.rules.refers_to, dice);
    return field.form == Form::kWords && dice.below(3) == 0 ? word + ", " + value_for(field, dice) : word;
  }

  void change_field(pugi::xml_node element, Dice& dice) const {
    const auto table = by_element_.find(std::string_view(element.name()));
    const int choice = dice.below(10);
    if (table == by_element_.end() || choice == 0) {
      set_attribute(element, one_of(words, dice), one_of(words, dice));
    } else if (choice == 1) {
      set_attribute(element, "type", type_id(element.name(), dice));
    } else if (choice == 2) {
      set_attribute(element, dice.below(2) == 0 ? "position" : "rotation", numbers_for({.form = Form::kVector}, dice));
    } else {
      const assets::Field& field = one_of(table->second->fields, dice);
      set_attribute(element, field.name, value_for(field, dice));
    }
  }

  void rearrange(pugi::xml_node element, pugi::xml_node other, Dice& dice) const {
    const assets::Type& type = *one_of(game_->catalog().types(), dice);
    switch (dice.below(6)) {
      case 0:
        element.parent().remove_child(element);
        break;
      case 1:
        other.append_move(element);
        break;
      case 2:
        other.append_copy(element).remove_attribute(dice.below(2) == 0 ? "name" : "id");
        break;
      case 3:
        element.remove_attribute(dice.below(2) == 0 ? element.first_attribute() : element.last_attribute());
        break;
      case 4:
        element.set_name(type.kind->name.c_str());
        break;
      default:
        set_attribute(element.append_child(type.kind->name.c_str()), "type", type.id);
    }
  }

  Playground playground_;
  std::shared_ptr<world::Game> game_;  ///< The sound one.
  world::Tables tables_;
  std::map<std::string, const assets::Table*, std::less<>> by_element_;
  std::vector<uint8_t> snapshot_;
  size_t last_replaced_ = 0;
};

}  // namespace

std::unique_ptr<Target> xml_target() { return std::make_unique<XmlTarget>(); }

}  // namespace scraplight::fuzz
