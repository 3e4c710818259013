#include "fuzz/targets/numbers.h"

#include <array>
#include <cmath>

namespace scraplight::fuzz {
namespace {

constexpr std::array kEdgeNumbers{0.0,   1.0,   2.0, 3.0, 4.0, 7.0, 12.0, 0.5,  255.0, 65536.0,      1e-3,        1e-9,
                                  1e-20, 1e-40, 1e3, 1e5, 1e6, 1e9, 1e19, 3e38, 1e300, 2147483647.0, 4294967295.0};
constexpr std::array<uint32_t, 10> kEdgeIntegers{0, 1, 2, 3, 16, 255, 65535, 0x7fffffff, 0x80000000, 0xffffffff};

/// Most offsets are in the middle of something, so this prefers one whose bytes make an everyday number.
template <class Number>
size_t likely_offset(std::string_view bytes, Number least, Number most, Dice& dice) {
  constexpr int kTries = 40;
  size_t offset = dice.below(bytes.size());
  for (int tries = dice.below(kTries); tries > 0; --tries) {
    const double size = std::abs(static_cast<double>(number_at<Number>(bytes, offset)));
    if (size >= least && size <= most) break;
    offset = dice.below(bytes.size());
  }
  return offset;
}

template <class Real>
void mutate_real(std::string& bytes, Dice& dice) {
  using Limits = std::numeric_limits<Real>;
  constexpr std::array kNotFinite{Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()};
  const size_t offset = likely_offset<Real>(bytes, 0.001F, 1000, dice);
  const double odd = odd_number(number_at<Real>(bytes, offset), dice);
  const bool finite = std::abs(odd) <= Limits::max() && dice.below(6) > 0;
  put_number(bytes, offset, finite ? static_cast<Real>(odd) : one_of(kNotFinite, dice));
}

}  // namespace

double odd_number(double usual, Dice& dice) {
  switch (dice.below(4)) {
    case 0:
      return usual * dice.between(-3, 3);
    case 1:
      return usual + (dice.below(2) == 0 ? 1 : -1);
    default:
      return one_of(kEdgeNumbers, dice) * (dice.below(4) == 0 ? -1 : 1);
  }
}

void mutate_numbers(std::string& bytes, Dice& dice) {
  constexpr int kLongestCopy = 16;
  constexpr int kSmall = 64;
  if (bytes.empty()) return;
  const size_t anywhere = dice.below(bytes.size());
  const size_t small = likely_offset<uint32_t>(bytes, 1, kSmall, dice);
  switch (dice.below(7)) {
    case 0:
      return put_number(bytes, anywhere, static_cast<uint8_t>(one_of(kEdgeIntegers, dice)));
    case 1:
      return put_number(bytes, small, one_of(kEdgeIntegers, dice));
    case 2:
      return put_number(bytes, small, static_cast<uint32_t>(dice.below(kSmall)));
    case 3: {
      const std::string piece = bytes.substr(anywhere, 1 + dice.below(kLongestCopy));
      bytes.replace(dice.below(bytes.size() - piece.size() + 1), piece.size(), piece);
      return;
    }
    case 4:
      return mutate_real<double>(bytes, dice);
    default:
      return mutate_real<float>(bytes, dice);
  }
}

}  // namespace scraplight::fuzz
