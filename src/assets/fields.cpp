#include "assets/fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "assets/xml/encoding.h"
#include "assets/xml/forms.h"
#include "assets/xml/limits.h"
#include "assets/xml/numbers.h"
#include "core/error.h"
#include "core/fault.h"

namespace scraplight::assets {
namespace {

using Numbers = std::vector<float>;
using Words = std::vector<std::string>;

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

float to_member(const Field& field, double number) {
  constexpr double kNextToNothing = 1e-12;  // To divide by less could overflow a float.
  if (number != 0 && std::abs(number) < kNextToNothing) return 0;
  return static_cast<float>(field.rules.degrees ? number * kRadiansPerDegree : number);
}

/// An angle comes back as the round number that was given, if there is one: 30, not 30.000001.
template <class Number>
Number to_user(const Field& field, float member) {
  if (!field.rules.degrees) return member;
  constexpr double kStepsPerDegree = 1000;
  const double exact = member / kRadiansPerDegree;
  const auto round = static_cast<Number>(std::round(exact * kStepsPerDegree) / kStepsPerDegree);
  return to_member(field, round) == member ? round : static_cast<Number>(exact);
}

Numbers to_user(const Field& field, std::span<const float> members) {
  Numbers numbers;
  numbers.reserve(members.size());
  for (const float member : members) numbers.push_back(to_user<float>(field, member));
  return numbers;
}

Words split_words(std::string_view text) {
  Words words;
  if (trim(text).empty()) return words;
  for (size_t start = 0; start <= text.size();) {
    const size_t end = std::min(text.find(',', start), text.size());
    words.emplace_back(trim(text.substr(start, end - start)));
    start = end + 1;
  }
  return words;
}

FieldValue read_text(const Field& field, std::string_view text) {
  if (text.size() > kMostTextBytes) throw Error("{} bytes is over the limit of {}", text.size(), kMostTextBytes);
  switch (field.form) {
    case Form::kFlag:
      if (trim(text) != "true" && trim(text) != "false") throw Error(R"({} is not "true" or "false")", excerpt(text));
      return trim(text) == "true";
    case Form::kWhole:
    case Form::kNumber:
      return parse_number(text);
    case Form::kText:
      return std::string(text);
    case Form::kChoice:
      return std::string(trim(text));
    case Form::kWords:
      return split_words(text);
    default:
      return parse_numbers(text, holds_colors(field.form));
  }
}

template <class Wanted>
Wanted& expect(const Field& field, FieldValue& value) {
  auto* wanted = std::get_if<Wanted>(&value);
  if (wanted == nullptr) throw Error("it must be {}", describe(field.form).syntax);
  return *wanted;
}

void check_number(const Field& field, double number) {
  if (!std::isfinite(number)) throw Error("it must be finite, not {}", number);
  if (field.form == Form::kWhole && number != std::floor(number)) throw Error("{} is not a whole number", number);

  // Compared as the member will hold it, so that a value at a limit can be read back and set again.
  const auto held = [&field](double exact) {
    constexpr double kLargest = std::numeric_limits<float>::max();
    return field.form == Form::kWhole ? exact : static_cast<float>(std::clamp(exact, -kLargest, kLargest));
  };
  if (held(number) < held(least_of(field))) throw Error("{:.7g} is under the least, {}", number, least_of(field));
  if (held(number) > held(field.rules.max)) throw Error("{:.7g} is over the most, {}", number, field.rules.max);
}

void check_numbers(const Field& field, Numbers& numbers) {
  const size_t width = describe(field.form).width;
  const bool keyed = field.form == Form::kCurve || field.form == Form::kGradient;
  if (numbers.size() == 1 && !holds_colors(field.form)) numbers.resize(width, float{numbers.front()});
  if (keyed ? numbers.empty() || numbers.size() % width != 0 : numbers.size() != width) {
    throw Error("it must be {}, but has {} number{}", describe(field.form).syntax, numbers.size(),
                numbers.size() == 1 ? "" : "s");
  }
  if (numbers.size() > kMostKeys * width) throw Error("over the limit of {} values", kMostKeys);
  for (const float number : numbers) check_number(field, number);
  if (field.form == Form::kRange && numbers[0] > numbers[1]) {
    throw Error("the low end, {}, must come before the high end, {}", numbers[1], numbers[0]);
  }
}

void check_text(const Field& field, const std::string& text) {
  const Words& choices = field.rules.choices;
  if (text.size() > kMostTextBytes) throw Error("{} bytes is over the limit of {}", text.size(), kMostTextBytes);
  if (!fits_in_xml(text)) throw Error("it must be UTF-8 text with no control characters");
  if (text.empty() && field.rules.required) throw Error("it may not be empty");
  if (!choices.empty() && std::ranges::find(choices, text) == choices.end()) {
    throw Error("{}", unknown_name("choice", text, choices));
  }
}

void check_words(const Field& field, const Words& words) {
  if (words.empty() && field.rules.required) throw Error("it may not be empty");
  if (words.size() > kMostKeys) throw Error("over the limit of {} values", kMostKeys);
  for (const std::string& word : words) {
    if (word.empty()) throw Error("a name is missing before or after a comma");
    check_text(field, word);
    if (word != trim(word) || word.find(',') != std::string::npos) {
      throw Error("{} may not hold a comma, or start or end with a space", excerpt(word));
    }
  }
}

/// The value in the form that get() gives. Scripts may give one number for a list of them, and text for colours.
FieldValue checked(const Field& field, FieldValue value) {
  const auto* text = std::get_if<std::string>(&value);
  if (text != nullptr && (holds_colors(field.form) || field.form == Form::kWords)) value = read_text(field, *text);
  switch (field.form) {
    case Form::kFlag:
      expect<bool>(field, value);
      break;
    case Form::kWhole:
    case Form::kNumber:
      check_number(field, expect<double>(field, value));
      break;
    case Form::kText:
    case Form::kChoice:
      check_text(field, expect<std::string>(field, value));
      break;
    case Form::kWords:
      check_words(field, expect<Words>(field, value));
      break;
    default:
      if (const auto* number = std::get_if<double>(&value)) {
        check_number(field, *number);
        value = Numbers{static_cast<float>(*number)};
      }
      check_numbers(field, expect<Numbers>(field, value));
  }
  return value;
}

/// Puts the field's name before the message of any Error.
template <class Work>
FieldValue naming(const Field& field, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error("{}: {}", field.name, error.what());
  }
}

/// The floats that lie one after another in a member of any form that is a list of numbers.
std::span<float> floats_of(Form form, void* member) {
  if (form == Form::kCurve) return *static_cast<Numbers*>(member);
  if (form != Form::kGradient) return {static_cast<float*>(member), describe(form).width};
  auto& colors = *static_cast<std::vector<vec3>*>(member);
  static_assert(sizeof(vec3) == 3 * sizeof(float));
  return {reinterpret_cast<float*>(colors.data()), 3 * colors.size()};
}

void set_numbers(const Field& field, const Numbers& numbers, void* member) {
  if (field.form == Form::kCurve) static_cast<Numbers*>(member)->resize(numbers.size());
  if (field.form == Form::kGradient) static_cast<std::vector<vec3>*>(member)->resize(numbers.size() / 3);
  std::ranges::transform(numbers, floats_of(field.form, member).begin(),
                         [&field](float number) { return to_member(field, number); });
}

/// How saves tell the alternatives of FieldValue apart.
enum class Tag : uint8_t { kFlag, kNumber, kText, kNumbers, kWords };

}  // namespace

FieldValue Field::get(const void* object) const {
  void* member = locate(const_cast<void*>(object));
  switch (form) {
    case Form::kFlag:
      return *static_cast<bool*>(member);
    case Form::kWhole:
      return static_cast<double>(*static_cast<int*>(member));
    case Form::kNumber:
      return to_user<double>(*this, *static_cast<float*>(member));
    case Form::kText:
      return *static_cast<std::string*>(member);
    case Form::kWords:
      return *static_cast<Words*>(member);
    case Form::kChoice:
      return rules.choices.at(*static_cast<uint8_t*>(member));
    default:
      return to_user(*this, floats_of(form, member));
  }
}

void Field::set(void* object, const FieldValue& value) const {
  FieldValue good = naming(*this, [&] { return checked(*this, value); });
  void* member = locate(object);
  switch (form) {
    case Form::kFlag:
      *static_cast<bool*>(member) = std::get<bool>(good);
      break;
    case Form::kWhole:
      *static_cast<int*>(member) = static_cast<int>(std::get<double>(good));
      break;
    case Form::kNumber:
      *static_cast<float*>(member) = to_member(*this, std::get<double>(good));
      break;
    case Form::kText:
      *static_cast<std::string*>(member) = std::move(std::get<std::string>(good));
      break;
    case Form::kWords:
      *static_cast<Words*>(member) = std::move(std::get<Words>(good));
      break;
    case Form::kChoice:
      *static_cast<uint8_t*>(member) =
          static_cast<uint8_t>(std::ranges::find(rules.choices, std::get<std::string>(good)) - rules.choices.begin());
      break;
    default:
      set_numbers(*this, std::get<Numbers>(good), member);
  }
}

FieldValue Field::parse(std::string_view text) const {
  return naming(*this, [&] { return checked(*this, read_text(*this, text)); });
}

std::string Field::format(const FieldValue& value) const {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* words = std::get_if<Words>(&value)) return fmt::format("{}", fmt::join(*words, ", "));
  if (const auto* numbers = std::get_if<Numbers>(&value)) return format_numbers(*numbers, holds_colors(form));
  const double number = std::get<double>(value);
  return form == Form::kWhole || rules.degrees ? fmt::format("{}", number)
                                               : fmt::format("{}", static_cast<float>(number));
}

const Field* Table::find(std::string_view field) const {
  const auto found = std::ranges::find(fields, field, &Field::name);
  return found != fields.end() ? &*found : nullptr;
}

const Field& Table::operator[](std::string_view field) const {
  if (const Field* found = find(field)) return *found;
  Words names(fields.size());
  std::ranges::transform(fields, names.begin(), &Field::name);
  throw Error("{}", unknown_name(name + " field", field, names));
}

void write_value(ByteWriter& writer, const FieldValue& value) {
  if (const auto* flag = std::get_if<bool>(&value)) {
    writer.write(Tag::kFlag, *flag);
  } else if (const auto* number = std::get_if<double>(&value)) {
    writer.write(Tag::kNumber, *number);
  } else if (const auto* text = std::get_if<std::string>(&value)) {
    writer.write(Tag::kText);
    writer.write_text(*text);
  } else if (const auto* numbers = std::get_if<Numbers>(&value)) {
    writer.write(Tag::kNumbers);
    writer.write_count(numbers->size());
    for (const float each : *numbers) writer.write(each);
  } else {
    writer.write(Tag::kWords);
    writer.write_count(std::get<Words>(value).size());
    for (const std::string& word : std::get<Words>(value)) writer.write_text(word);
  }
}

FieldValue read_value(ByteReader& reader) {
  switch (reader.read<Tag>()) {
    case Tag::kFlag:
      return reader.read<bool>();
    case Tag::kNumber:
      return reader.read<double>();
    case Tag::kText:
      return reader.read_text();
    case Tag::kNumbers: {
      Numbers numbers;
      for (size_t left = reader.read_count(); left > 0; --left) numbers.push_back(reader.read<float>());
      return numbers;
    }
    case Tag::kWords: {
      Words words;
      for (size_t left = reader.read_count(); left > 0; --left) words.push_back(reader.read_text());
      return words;
    }
  }
  throw Error("the data holds a value of no known form");
}

}  // namespace scraplight::assets
