// A small vocabulary with a field of every form.
#pragma once

#include <gmock/gmock.h>

#include "assets/catalog.h"
#include "assets/xml.h"
#include "core/error.h"

namespace scraplight::assets::toy {

enum class Blend : uint8_t { kAdd, kAlpha, kLit };

struct Emitter {
  std::string id;
  std::string note;
  bool looping = false;
  int count = 1;
  float rate = 10;
  float spread = 0;
  vec2 life{1, 2};
  vec2 spin{0};
  vec3 wind{0};
  vec3 tint{1};
  std::vector<float> size{1};
  std::vector<vec3> colors{vec3(1)};
  std::vector<std::string> tags;
  Blend blend = Blend::kAdd;

  bool operator==(const Emitter&) const = default;
};

struct Common {
  std::string script;
};

struct Particles : Common {
  std::vector<Emitter> emitters;
};

struct Dynamic : Common {
  std::string model;
  float mass = 1;
  std::string glow;
  std::vector<std::string> debris;
};

struct Light : Common {
  float inner = 0;
  float outer = 1;
  float range = 5;
};

struct Game {
  std::string title;
  std::string start;
  std::vector<Emitter> emitters;
};

struct Place {
  std::string next;
};

inline const Table& emitter_table() {
  static const Table table = TableOf<Emitter>("emitter", "Gives off <sparks> & smoke.")
                                 .field("id", &Emitter::id, "Its name.")
                                 .field("note", &Emitter::note, "Any text | at all.")
                                 .field("looping", &Emitter::looping, "It never ends.")
                                 .field("count", &Emitter::count, "At once.", {.min = 0, .max = 100})
                                 .field("rate", &Emitter::rate, "A second.", {.min = 0.1})
                                 .field("spread", &Emitter::spread, "Cone.", {.min = 0, .max = 179, .degrees = true})
                                 .field("life", &Emitter::life, "Seconds.", {.min = 0})
                                 .field("spin", &Emitter::spin, "A second.", {.degrees = true})
                                 .field("wind", &Emitter::wind, "Metres a second.")
                                 .field("tint", &Emitter::tint, "Overall.", {.color = true})
                                 .field("size", &Emitter::size, "Over its life.")
                                 .field("colors", &Emitter::colors, "Over its life.")
                                 .field("tags", &Emitter::tags, "For scripts.")
                                 .field("blend", &Emitter::blend, "How.", {.choices = {"add", "alpha", "lit"}});
  return table;
}

template <class Kind>
TableOf<Kind> kind_table(const char* name) {
  return TableOf<Kind>(name, "A kind.").field("script", &Kind::script, "Its brain.", {.file = FileKind::kScript});
}

inline const Table& particles_table() {
  static const Table table = kind_table<Particles>("particles").list(&Particles::emitters, emitter_table());
  return table;
}

inline Vocabulary vocabulary() {
  static const Table dynamic =
      kind_table<Dynamic>("dynamic")
          .field("model", &Dynamic::model, "Its looks.", {.required = true, .file = FileKind::kModel})
          .field("mass", &Dynamic::mass, "Kilograms.", {.min = 0})
          .field("glow", &Dynamic::glow, "When hit.", {.refers_to = "light"})
          .field("debris", &Dynamic::debris, "When broken.", {.refers_to = "type"});
  static const Table light = kind_table<Light>("light")
                                 .field("inner", &Light::inner, "Cone.")
                                 .field("outer", &Light::outer, "Cone.")
                                 .field("range", &Light::range, "Metres.")
                                 .checked_by([](const Light& lamp) {
                                   if (lamp.inner > lamp.outer) throw Error("inner is over outer");
                                 });
  static const Table game = TableOf<Game>("game", "The game.")
                                .field("title", &Game::title, "Its name.")
                                .field("start", &Game::start, "Where.", {.refers_to = "level"})
                                .list(&Game::emitters, emitter_table());
  static const Table level =
      TableOf<Place>("level", "A level.").field("next", &Place::next, "After it.", {.refers_to = "level"});
  return {&game, &level, {&dynamic, &light, &particles_table()}};
}

inline std::span<const uint8_t> bytes_of(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

inline auto throws(const std::string& message) { return testing::ThrowsMessage<Error>(testing::HasSubstr(message)); }

}  // namespace scraplight::assets::toy
