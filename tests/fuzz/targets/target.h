// A reader under test. libFuzzer drives it for minutes, and the ordinary tests for a second.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "support/dice.h"

namespace scraplight::fuzz {

using test::Dice;

class Target {
 public:
  virtual ~Target() = default;

  /// Changes a file in a way that knows its structure, so that many mutants get past the first checks.
  virtual void mutate(std::string& file, Dice& dice) const = 0;

  /// Reads the file, and uses what it holds. False if the reader refused it. Any exception is a fault.
  virtual bool run(std::string_view file) = 0;

  std::vector<std::string> seeds;  ///< Files to start from.
  std::vector<std::string> words;  ///< Names that mean something in them.
};

std::unique_ptr<Target> gltf_target();
std::unique_ptr<Target> xml_target();
std::unique_ptr<Target> save_target();
std::unique_ptr<Target> recording_target();

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

/// The list must not be empty.
const auto& one_of(const auto& list, Dice& dice) { return list[dice.below(list.size())]; }

}  // namespace scraplight::fuzz
