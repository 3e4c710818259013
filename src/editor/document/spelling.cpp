#include "editor/document/spelling.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>

#include "assets/xml/forms.h"
#include "assets/xml/numbers.h"
#include "core/error.h"
#include "editor/document/layout.h"
#include "editor/document/tree.h"

namespace scraplight::editor {
namespace {

constexpr int kMetreDecimals = 3;
constexpr int kDegreeDecimals = 2;
constexpr int kMostDecimals = 7;
constexpr float kSameTurn = 4e-5F;  // The sine of half of 0.005 degrees.

/// Three, or for a small number enough to keep three digits.
int decimals_for(double number) {
  if (number == 0) return kMostDecimals;
  const int zeros = -static_cast<int>(std::floor(std::log10(std::abs(number)))) - 1;
  return std::clamp(kMetreDecimals + zeros, kMetreDecimals, kMostDecimals);
}

std::string round_text(double number, int decimals) {
  std::string text = fmt::format("{:.{}f}", number, decimals);
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

/// With no `decimals`, each has as many as suit its size.
std::string respell_numbers(std::span<const float> numbers, std::string_view old, std::optional<int> decimals = {}) {
  std::string text;
  for (const float number : numbers) {
    const std::string_view space = old.substr(0, old.find_first_not_of(assets::kXmlSpaces));
    old.remove_prefix(space.size());
    const std::string_view word = old.substr(0, old.find_first_of(assets::kXmlSpaces));
    old.remove_prefix(word.size());

    const int kept = decimals.value_or(decimals_for(number));
    const std::string fresh = round_text(number, kept);
    const double before = word.empty() || word.starts_with('#') ? NAN : assets::parse_number(word);
    const bool same = std::abs(before - number) < std::pow(10.0, -kept) / 2 || static_cast<float>(before) == number;
    text += space.empty() && !text.empty() ? " " : space;
    text += same ? word : std::string_view(fresh);
  }
  return text;
}

std::string hex_colors(std::span<const float> numbers) {
  constexpr float kWhite = 255;
  std::string text;
  for (size_t index = 0; index < numbers.size(); index += 3) {
    const vec3 color(numbers[index], numbers[index + 1], numbers[index + 2]);
    const glm::ivec3 bytes(glm::round(glm::convertLinearToSRGB(color) * kWhite));
    text += fmt::format("{}#{:02x}{:02x}{:02x}", index > 0 ? " " : "", bytes.r, bytes.g, bytes.b);
  }
  return text;
}

std::string spell_list(const assets::Field& field, std::span<const float> numbers, std::string_view old) {
  const bool was_hex = old.find('#') != std::string_view::npos;
  if (assets::holds_colors(field.form) && was_hex && std::ranges::max(numbers) <= 1) return hex_colors(numbers);
  const bool may_be_one = field.form == assets::Form::kRange || field.form == assets::Form::kVector;
  const bool was_several = assets::trim(old).find(' ') != std::string_view::npos;
  const bool all_equal = std::ranges::min(numbers) == std::ranges::max(numbers);
  return respell_numbers(may_be_one && all_equal && !was_several ? numbers.first(1) : numbers, old);
}

/// The inverse of assets::rotation_from_degrees(). What looks straight up or down has no turn about Z.
vec3 degrees_of(quat rotation) {
  constexpr double kUpright = 5e-5;
  const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
  const double level = std::hypot(axes[2].x, axes[2].z);
  const double pitch = std::atan2(-axes[2].y, level);
  const dvec3 radians = level < kUpright
                            ? dvec3(pitch, std::atan2(-axes[0].z, axes[0].x), 0)
                            : dvec3(pitch, std::atan2(axes[2].x, axes[2].z), std::atan2(axes[0].y, axes[1].y));
  return glm::degrees(radians);
}

}  // namespace

std::optional<assets::FieldValue> try_parse(const assets::Field& field, std::string_view text) {
  try {
    return field.parse(text);
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::string spell(const assets::Table& table, const assets::Field& field, const assets::FieldValue& value,
                  std::string_view old) {
  const std::shared_ptr<void> scratch = table.make(nullptr);
  field.set(scratch.get(), value);
  const assets::FieldValue held = field.get(scratch.get());
  const std::optional<assets::FieldValue> before = old.empty() ? std::nullopt : try_parse(field, old);
  if (before == held) return std::string(old);
  if (!before) old = "";
  if (field.form == assets::Form::kNumber) {
    return respell_numbers(std::array{static_cast<float>(std::get<double>(held))}, old);
  }
  const auto* numbers = std::get_if<std::vector<float>>(&held);
  if (numbers == nullptr) return field.format(held);
  const bool places = field.name == "position" || field.name == "rotation";
  if (!places) return spell_list(field, *numbers, old);
  return respell_numbers(*numbers, old, field.name == "position" ? kMetreDecimals : kDegreeDecimals);
}

void write_placement(assets::WrittenElement& element, const world::Placement& local,
                     const assets::WrittenElement& original) {
  const auto write = [&](std::string_view name, bool same, vec3 value, int decimals) {
    const assets::WrittenAttribute* old = original.find(name);
    if (!same) {
      const std::array numbers{value.x, value.y, value.z};
      const bool has_spelling = old != nullptr && written_vector(original, name);
      write_attribute(element, name, respell_numbers(numbers, has_spelling ? old->value : "", decimals));
    } else if (old != nullptr) {
      write_attribute(element, name, old->value);
    } else {
      erase_attribute(element, name);
    }
  };
  if (!std::isfinite(glm::length(local.position) + glm::length(local.rotation))) {
    throw Error("a position and a rotation must be finite");
  }
  const world::Placement before = local_placement(original);
  const quat turn = glm::conjugate(before.rotation) * local.rotation;
  const bool stays = max_component(glm::abs(local.position - before.position)) < std::pow(10.0, -kMetreDecimals) / 2;
  write("position", stays, local.position, kMetreDecimals);
  write("rotation", glm::length(vec3(turn.x, turn.y, turn.z)) < kSameTurn, degrees_of(local.rotation), kDegreeDecimals);
}

}  // namespace scraplight::editor
