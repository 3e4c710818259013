#pragma once

#include "core/files.h"
#include "editor/document/open_level.h"
#include "support/game.h"
#include "support/text.h"

namespace scraplight::editor {

using test::text_in;

inline const std::filesystem::path kBundledGames = std::filesystem::path(SCRAPLIGHT_SOURCE_DIR) / "games";
inline constexpr ElementId kRoot = ElementId::kLevel;

inline std::vector<uint8_t> bytes_of(std::string_view text) { return {text.begin(), text.end()}; }
inline std::string text_of(const std::vector<uint8_t>& bytes) { return {bytes.begin(), bytes.end()}; }
inline std::vector<ElementId> only(ElementId id) { return {id}; }
inline quat yawed(float degrees) { return assets::rotation_from_degrees({0, degrees, 0}); }

/// A document in the small game of test::GameTest.
class Desk : public test::GameTest {
 protected:
  Desk() {
    types(R"(<dynamic id="box" model="crate.glb" mass="25"/>
             <static id="wall" model="crate.glb"/>
             <static id="crane" model="crane.glb"/>
             <static id="post" model="crate.glb"><light name="lamp-2" position="0 2 0"/></static>
             <group id="pile"><dynamic type="box" position="1 0 0"/><static type="wall" position="-1 0 0"/></group>)");
  }

  Document& edit(std::string_view text) {
    if (!session) session = open();
    document = std::make_unique<Document>(session->game(), "main", bytes_of(text));
    return *document;
  }

  Document& edit_body(const std::string& body) { return edit("<level version=\"1\">\n" + body + "</level>\n"); }

  std::string text() { return text_of(document->bytes()); }

  /// What lies between the root's tags, for a document from edit_body().
  std::string body() {
    const std::string all = text();
    const size_t start = all.find('\n') + 1;
    return all.substr(start, all.rfind("</level>") - start);
  }

  ElementId at(size_t index, ElementId owner = kRoot) { return document->members(owner).at(index); }
  void move(ElementId id, vec3 position, quat rotation = kNoRotation) {
    document->move(std::array{Move{id, {position, rotation}}});
  }
  const world::Object& shown(ElementId id) {
    return document->preview().world().objects()[document->preview().object_of(id)];
  }

  std::unique_ptr<Document> document;
};

}  // namespace scraplight::editor
