#include "ui/gui.h"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>

#include "core/files.h"
#include "platform/process.h"
#include "ui/theme.h"

namespace scraplight::ui {
namespace {

using platform::Button;
using platform::Key;

constexpr uintmax_t kMaxFontBytes = 16U << 20U;

/// Pairs of first and last: Latin with its accents, Cyrillic, and dashes, quotes and dots.
constexpr std::array<ImWchar, 7> kGlyphRanges{0x20, 0x17F, 0x400, 0x52F, 0x2010, 0x2026, 0};

constexpr std::array<std::pair<int, Key>, 12> kEditingKeys{{{ImGuiKey_Tab, Key::kTab},
                                                            {ImGuiKey_LeftArrow, Key::kLeft},
                                                            {ImGuiKey_RightArrow, Key::kRight},
                                                            {ImGuiKey_UpArrow, Key::kUp},
                                                            {ImGuiKey_DownArrow, Key::kDown},
                                                            {ImGuiKey_PageUp, Key::kPageUp},
                                                            {ImGuiKey_PageDown, Key::kPageDown},
                                                            {ImGuiKey_Home, Key::kHome},
                                                            {ImGuiKey_End, Key::kEnd},
                                                            {ImGuiKey_Delete, Key::kDelete},
                                                            {ImGuiKey_Backspace, Key::kBackspace},
                                                            {ImGuiKey_Escape, Key::kEscape}}};

/// Select all, copy and the like go by the letter on the key, as in every other program.
constexpr std::array<std::pair<int, char>, 6> kShortcutLetters{
    {{ImGuiKey_A, 'a'}, {ImGuiKey_C, 'c'}, {ImGuiKey_V, 'v'}, {ImGuiKey_X, 'x'}, {ImGuiKey_Y, 'y'}, {ImGuiKey_Z, 'z'}}};

/// In ImGui's order.
constexpr std::array kButtons{Button::kLeft, Button::kRight, Button::kMiddle};

// ImGui 1.87 replaced its arrays of input state with events.
#if IMGUI_VERSION_NUM >= 18700
void set_key(ImGuiIO& io, int key, bool down) { io.AddKeyEvent(static_cast<ImGuiKey>(key), down); }

void set_pointer_and_modifiers(ImGuiIO& io, const platform::Input& input) {
  io.ConfigInputTrickleEventQueue = false;  // Input has already spread them over frames.
  io.AddKeyEvent(ImGuiMod_Ctrl, input.control());
  io.AddKeyEvent(ImGuiMod_Shift, input.shift());
  io.AddKeyEvent(ImGuiMod_Alt, input.alt());
  io.AddMousePosEvent(input.pointer().x, input.pointer().y);
  io.AddMouseWheelEvent(-input.wheel().x, input.wheel().y);
  for (size_t index = 0; index < kButtons.size(); ++index) {
    io.AddMouseButtonEvent(static_cast<int>(index), input.held(kButtons[index]));
  }
}
#else
void set_key(ImGuiIO& io, int key, bool down) {
  io.KeyMap[key] = key;
  io.KeysDown[key] = down;
}

void set_pointer_and_modifiers(ImGuiIO& io, const platform::Input& input) {
  io.KeyCtrl = input.control();
  io.KeyShift = input.shift();
  io.KeyAlt = input.alt();
  io.MousePos = {input.pointer().x, input.pointer().y};
  io.MouseWheelH = -input.wheel().x;
  io.MouseWheel = input.wheel().y;
  for (size_t index = 0; index < kButtons.size(); ++index) io.MouseDown[index] = input.held(kButtons[index]);
}
#endif

void append(render::Overlay& overlay, const ImDrawList& list,
            std::span<const std::shared_ptr<const assets::Image>> images, ivec2 size) {
  const auto first_vertex = static_cast<uint32_t>(overlay.vertices.size());
  for (const ImDrawVert& vertex : list.VtxBuffer) {
    overlay.vertices.push_back({{vertex.pos.x, vertex.pos.y}, {vertex.uv.x, vertex.uv.y}, vertex.col});
  }
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ivec2 clip_min = glm::max(ivec2(command.ClipRect.x, command.ClipRect.y), 0);
    const ivec2 clip_max = glm::min(ivec2(command.ClipRect.z, command.ClipRect.w), size);
    if (command.ElemCount == 0 || clip_min.x >= clip_max.x || clip_min.y >= clip_max.y) continue;
    overlay.batches.push_back({images[std::bit_cast<uintptr_t>(command.GetTexID())], clip_min, clip_max,
                               static_cast<uint32_t>(overlay.indices.size()), command.ElemCount});
    for (const ImDrawIdx index : std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
      overlay.indices.push_back(first_vertex + command.VtxOffset + index);
    }
  }
}

}  // namespace

Gui::Gui(platform::Window& window)
    : window_(window),
      regular_font_(read_file(platform::data_folder() / "fonts" / "Play-Regular.ttf", kMaxFontBytes)),
      bold_font_(read_file(platform::data_folder() / "fonts" / "Play-Bold.ttf", kMaxFontBytes)),
      context_(ImGui::CreateContext(), ImGui::DestroyContext) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.UserData = this;
  io.SetClipboardTextFn = [](void* /*unused*/, const char* text) {
    static_cast<Gui*>(ImGui::GetIO().UserData)->window_.set_clipboard(text);
  };
  io.GetClipboardTextFn = [](void* /*unused*/) {
    Gui& gui = *static_cast<Gui*>(ImGui::GetIO().UserData);
    gui.pasted_ = gui.window_.clipboard();
    return gui.pasted_.c_str();
  };
}

void Gui::rescale(float scale) {
  scale_ = scale;
  ImGui::GetStyle() = make_style(scale);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  for (std::vector<uint8_t>* font : {&regular_font_, &bold_font_}) {
    atlas.AddFontFromMemoryTTF(font->data(), static_cast<int>(font->size()), std::round(kFontPixels * scale), &config,
                               kGlyphRanges.data());
  }
  assets::Image image;
  uint8_t* pixels = nullptr;
  atlas.GetTexDataAsRGBA32(&pixels, &image.size.x, &image.size.y);
  image.rgba.assign(pixels, pixels + sizeof(ImU32) * image.size.x * image.size.y);
  images_.front() = std::make_shared<assets::Image>(std::move(image));
}

void Gui::feed(const platform::Input& input) const {
  ImGuiIO& io = ImGui::GetIO();
  set_pointer_and_modifiers(io, input);
  for (const auto& [name, key] : kEditingKeys) set_key(io, name, input.held(key));
  for (const auto& [name, letter] : kShortcutLetters) set_key(io, name, input.held(window_.key_for_letter(letter)));
  set_key(io, ImGuiKey_Enter, input.held(Key::kEnter) || input.held(Key::kKeypadEnter));
  io.AddInputCharactersUTF8(input.text().c_str());
}

void Gui::begin_frame(const platform::Input& input, float seconds) {
  constexpr float kShortestFrame = 1e-6F;  // ImGui insists that time passes.
  if (const float scale = window_.content_scale(); scale != scale_) rescale(scale);
  ImGuiIO& io = ImGui::GetIO();
  const vec2 size = window_.size();
  io.DisplaySize = {size.x, size.y};
  io.DeltaTime = std::max(seconds, kShortestFrame);
  images_.resize(1);
  feed(input);
  ImGui::NewFrame();
}

render::Overlay Gui::end_frame() {
  ImGui::Render();
  const ImDrawData& data = *ImGui::GetDrawData();
  render::Overlay overlay;
  overlay.vertices.reserve(data.TotalVtxCount);
  overlay.indices.reserve(data.TotalIdxCount);
  for (int index = 0; index < data.CmdListsCount; ++index) {
    append(overlay, *data.CmdLists[index], images_, {data.DisplaySize.x, data.DisplaySize.y});
  }
  return overlay;
}

ImTextureID Gui::texture(std::shared_ptr<const assets::Image> image) {
  images_.push_back(std::move(image));
  return std::bit_cast<ImTextureID>(uintptr_t{images_.size() - 1});
}

bool Gui::wants_pointer() const { return ImGui::GetIO().WantCaptureMouse; }

bool Gui::wants_keys() const { return ImGui::GetIO().WantCaptureKeyboard; }

}  // namespace scraplight::ui
