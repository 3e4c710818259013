#include "script/lua/traceback.h"

#include <fmt/core.h>
#include <lauxlib.h>

#include <algorithm>
#include <charconv>

#include "core/unicode.h"

namespace scraplight::script {
namespace {

constexpr int kMostFrames = 12;
constexpr int kDeepestLevel = 200;  // Finding a frame takes as many steps as it is deep.
constexpr size_t kLongestMessage = 1000;

/// Moves a leading "file:line: " from the message into the fault.
void take_position(std::string_view& message, const FileNames& files, Fault& fault) {
  const size_t end = message.find(": ");
  if (end == std::string_view::npos) return;
  const size_t colon = message.substr(0, end).rfind(':');
  if (colon == std::string_view::npos) return;
  const std::string* location = files.location(message.substr(0, colon));
  int line = 0;
  if (location == nullptr || std::from_chars(&message[colon + 1], &message[end], line).ptr != &message[end]) return;
  fault.file = *location;
  fault.line = line;
  message.remove_prefix(end + 2);
}

std::string name_of(const lua_Debug& frame) {
  if (std::string_view(frame.what) == "main") return "the top level";
  if (frame.name != nullptr) return frame.name;
  return fmt::format("the function at line {}", frame.linedefined);
}

void append_line(std::string& text, std::string_view line) {
  if (!text.empty()) text += '\n';
  text += line;
}

/// Lists the scripts' own frames, innermost first. A fault that has no position yet takes the first one's.
void add_frames(lua_State* lua, const FileNames& files, Fault& fault) {
  lua_Debug frame;
  int shown = 0;
  for (int level = 1; level < kDeepestLevel && lua_getstack(lua, level, &frame) != 0; ++level) {
    lua_getinfo(lua, "Sln", &frame);
    const std::string* location = files.location(frame.short_src);
    if (location == nullptr) continue;
    if (fault.file.empty()) {
      fault.file = *location;
      fault.line = frame.currentline;
    }
    if (++shown > kMostFrames) return append_line(fault.detail, "...");
    append_line(fault.detail, fmt::format("{}:{}: in {}", *location, frame.currentline, name_of(frame)));
  }
}

}  // namespace

std::string FileNames::add(const std::string& name, const std::string& location) {
  // Lua would cut a longer label short, and the end of a path says the most.
  constexpr size_t kLongestLabel = LUA_IDSIZE - 1;
  const std::string label = name.substr(name.size() - std::min(name.size(), kLongestLabel));
  locations_[label] = location;
  return "=" + label;
}

const std::string* FileNames::location(std::string_view label) const {
  const auto found = locations_.find(label);
  return found == locations_.end() ? nullptr : &found->second;
}

Fault FileNames::place_of_function(lua_State* lua) const {
  lua_Debug function;
  lua_getinfo(lua, ">S", &function);
  const std::string* file = location(function.short_src);
  return file == nullptr ? Fault() : Fault{*file, function.linedefined};
}

std::string printable(std::string text) {
  const auto is_control = [](uint8_t byte) { return byte < ' ' && byte != '\t' && byte != '\n'; };
  std::ranges::replace_if(text, is_control, '?');
  return text;
}

Fault describe_error(lua_State* lua, const FileNames& files) {
  Fault fault;
  if (lua_isstring(lua, 1) != 0) {
    const std::string text = printable(std::string(utf8_prefix(lua_tostring(lua, 1), kLongestMessage)));
    std::string_view message = text;
    take_position(message, files, fault);
    const size_t line_end = message.find('\n');
    fault.message = message.substr(0, line_end);
    if (line_end != std::string_view::npos) fault.detail = message.substr(line_end + 1);
  } else {
    fault.message = fmt::format("the error is a {} value, not a message", luaL_typename(lua, 1));
  }
  add_frames(lua, files, fault);
  return fault;
}

}  // namespace scraplight::script
