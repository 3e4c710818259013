// Mutations of numbers, in binary files and in text.
#pragma once

#include <string>

#include "fuzz/targets/target.h"

namespace scraplight::fuzz {

/// One at the edge of some range, or else a small multiple of `usual` or its neighbour.
double odd_number(double usual, Dice& dice);

/// Overwrites a byte, an integer, a float or a double, or copies a few bytes over others. The size stays.
void mutate_numbers(std::string& bytes, Dice& dice);

/// The little-endian number at an offset, or 0 if the bytes end too soon.
template <class Number>
Number number_at(std::string_view bytes, size_t offset) {
  Number number{};
  if (offset + sizeof(number) <= bytes.size()) bytes.copy(reinterpret_cast<char*>(&number), sizeof(number), offset);
  return number;
}

/// Does nothing if the bytes end too soon.
template <class Number>
void put_number(std::string& bytes, size_t offset, Number number) {
  if (offset + sizeof(number) > bytes.size()) return;
  bytes.replace(offset, sizeof(number), reinterpret_cast<const char*>(&number), sizeof(number));
}

}  // namespace scraplight::fuzz
