#include "editor/key_help.h"

#include <string>
#include <vector>

#include "editor/hints.h"

namespace scraplight::editor {
namespace {

using platform::Key;

void add_commands(Paragraph& hints, const platform::Window& window, Listed listed) {
  for (const Command& command : commands()) {
    if (command.listed == listed) hints.push_back({window.key_label(command.key), command.help});
  }
}

/// What the pointer does now.
Paragraph pointer_hints(const Sandbox& sandbox, const platform::Window& window) {
  if (sandbox.placing) return {{"Click", "place one"}, {window.key_label(Key::kEscape), "stop"}};
  if (sandbox.tool.to_place) return {{"Click", "place the light"}, {window.key_label(Key::kEscape), "cancel"}};
  if (sandbox.tool.selected() && !sandbox.camera.dragging()) {
    Paragraph hints{{"Drag marker", "move"}, {"Shift-drag", "raise"}};
    if (sandbox.lights.get(sandbox.tool.selected()).kind != LightKind::kPoint) hints.push_back({"Drag diamond", "aim"});
    add_commands(hints, window, Listed::kWithSelection);
    return hints;
  }
  const auto labels = [&window](std::initializer_list<Key> keys) {
    std::string joined;
    for (const Key key : keys) joined.append(joined.empty() ? "" : " ").append(window.key_label(key));
    return joined;
  };
  Paragraph hints{{labels({Key::kW, Key::kA, Key::kS, Key::kD}), "fly"},
                  {labels({Key::kQ, Key::kE}), "down, up"},
                  {"Right-drag", "look"},
                  {"Drag", "orbit"},
                  {"Middle-drag", "pan"},
                  {"Wheel", sandbox.camera.looking() ? "speed" : "zoom"}};
  add_commands(hints, window, Listed::kWithCamera);
  return hints;
}

}  // namespace

float draw_key_help(const Context& context, const platform::Window& window, vec2 corner, float max_width) {
  std::array<Paragraph, 2> paragraphs{pointer_hints(context.sandbox, window)};
  if (context.sandbox.props.has_actors()) add_commands(paragraphs[0], window, Listed::kWithActors);
  add_commands(paragraphs[1], window, Listed::kAlways);
  return draw_hints(paragraphs, corner, max_width);
}

}  // namespace scraplight::editor
