#include "editor/level/console.h"

#include "editor/level/toolbar.h"
#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

constexpr size_t kLongestLog = 300;
constexpr size_t kLongestAnswer = 2000;  // Bytes, after which a table is cut short.

void spell_value(const script::Value& value, const Interpreter& interpreter, std::string& text);

void spell_table(const script::Table& table, const Interpreter& interpreter, std::string& text) {
  text += "{";
  for (size_t index = 0; index < table.list.size() + table.entries.size(); ++index) {
    if (index > 0) text += ", ";
    if (text.size() > kLongestAnswer) {
      text += "…";
      break;
    }
    if (index < table.list.size()) {
      spell_value(table.list[index], interpreter, text);
      continue;
    }
    const script::Entry& entry = table.entries[index - table.list.size()];
    spell_value(entry.key, interpreter, text);
    text += " = ";
    spell_value(entry.value, interpreter, text);
  }
  text += "}";
}

void spell_value(const script::Value& value, const Interpreter& interpreter, std::string& text) {
  if (const auto* table = value.as<script::Table>()) return spell_table(*table, interpreter, text);
  if (const auto* object = value.as<script::Object>()) text += "<" + interpreter.describe(*object) + ">";
  if (const auto* vector = value.as<vec3>()) text += fmt::format("vec3({}, {}, {})", vector->x, vector->y, vector->z);
  if (const auto* words = value.as<std::string>()) text += words->substr(0, kLongestAnswer);
  if (const auto* number = value.as<double>()) text += fmt::format("{:.7g}", *number);
  if (const auto* whole = value.as<int64_t>()) text += std::to_string(*whole);
  if (const auto* truth = value.as<bool>()) text += *truth ? "true" : "false";
}

}  // namespace

void Console::run(const Interpreter& interpreter) {
  const std::string line = std::exchange(line_, "");
  if (line.empty()) return;
  if (history_.empty() || history_.back() != line) history_.push_back(line);
  recalled_ = history_.size();
  log_.push_back({"> " + line, ui::kDimText});
  const script::Evaluation evaluation = interpreter.evaluate(line);
  for (const std::string& printed : evaluation.printed) log_.push_back({printed.substr(0, kLongestAnswer), ui::kText});
  if (evaluation.fault) log_.push_back({evaluation.fault->text(), ui::kErrorText});
  if (!evaluation.result.is_nil()) {
    spell_value(evaluation.result, interpreter, log_.emplace_back(Entry{"", ui::kAccent}).text);
  }
  while (log_.size() > kLongestLog) log_.pop_front();
  has_news_ = true;
}

int Console::recall(ImGuiInputTextCallbackData* field) {
  Console& console = *static_cast<Console*>(field->UserData);
  size_t& place = console.recalled_;
  if (field->EventKey == ImGuiKey_UpArrow && place > 0) --place;
  if (field->EventKey == ImGuiKey_DownArrow && place < console.history_.size()) ++place;
  field->DeleteChars(0, field->BufTextLen);
  if (place < console.history_.size()) field->InsertChars(0, console.history_[place].c_str());
  return 0;
}

void Console::draw(const Interpreter& interpreter, vec2 top_left, vec2 size) {
  begin_dock("console", top_left, size);
  const bool appearing = ImGui::IsWindowAppearing();
  ImGui::BeginChild("log", {0, -ImGui::GetFrameHeightWithSpacing()});
  for (const Entry& entry : log_) ui::wrapped_text(entry.text, entry.color);
  if (std::exchange(has_news_, false)) ImGui::SetScrollHereY(1);
  ImGui::EndChild();
  ImGui::SetNextItemWidth(ui::share_of_row(1));
  if (appearing) ui::focus_next_field();
  if (ImGui::InputTextWithHint("##line", interpreter.hint, &line_,
                               ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackHistory, recall,
                               this)) {
    run(interpreter);
    ImGui::SetKeyboardFocusHere(-1);
  }
  ImGui::End();
}

}  // namespace scraplight::editor
