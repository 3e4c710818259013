#include "fuzz/targets/stored_files.h"

#include <xxhash.h>

#include <algorithm>

#include "fuzz/targets/numbers.h"

namespace scraplight::fuzz {
namespace {

constexpr size_t kCountBytes = sizeof(uint32_t);

/// Where the text or block ends whose count is at `offset`.
size_t end_of(std::string_view file, size_t offset) { return offset + kCountBytes + number_at<uint32_t>(file, offset); }

std::string_view text_at(std::string_view file, size_t offset) {
  return file.substr(offset + kCountBytes, number_at<uint32_t>(file, offset));
}

/// The offsets of their counts.
std::vector<size_t> find_names(std::string_view file) {
  std::vector<size_t> offsets;
  for (size_t offset = 0; offset + kCountBytes < file.size(); ++offset) {
    if (end_of(file, offset) > file.size()) continue;
    const std::string_view text = text_at(file, offset);
    if (text.size() > 1 && std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; }))
      offsets.push_back(offset);
  }
  return offsets;
}

/// A block is the body, which ends with the file, or else comes straight after a name.
void splice(std::string& file, size_t first, size_t last, const std::string& piece) {
  std::vector<size_t> blocks;
  for (const size_t name : find_names(file)) blocks.push_back(end_of(file, name));
  for (size_t offset = 0; offset < first; ++offset) {
    if (end_of(file, offset) == file.size() && std::ranges::count(blocks, offset) == 0) blocks.push_back(offset);
  }
  for (const size_t block : blocks) {
    if (block + kCountBytes > first || end_of(file, block) < last || end_of(file, block) > file.size()) continue;
    put_number<uint32_t>(file, block, number_at<uint32_t>(file, block) + piece.size() - (last - first));
  }
  file.replace(first, last - first, piece);
}

}  // namespace

std::string sealed(std::string_view file) {
  std::string copy(file);
  const size_t checksum = file.find('\n') + 1 + sizeof(uint32_t);
  const std::string_view rest = file.substr(std::min(checksum + sizeof(uint64_t), file.size()));
  put_number<uint64_t>(copy, checksum, XXH3_64bits(rest.data(), rest.size()));
  return copy;
}

std::vector<std::string> names_in(std::string_view file) {
  std::vector<std::string> names;
  for (const size_t offset : find_names(file)) names.emplace_back(text_at(file, offset));
  return names;
}

void mutate_stored(std::string& file, const std::vector<std::string>& words, Dice& dice) {
  const int choice = dice.below(10);
  const std::vector<size_t> names = choice < 3 ? find_names(file) : std::vector<size_t>();
  if (names.size() < 2) return mutate_numbers(file, dice);
  const size_t index = dice.below(names.size() - 1);
  const size_t name = names[index];
  if (choice == 0) {
    const size_t next = names[index + 1];
    const size_t other = dice.below(names.size() - 1);
    splice(file, name, next, dice.below(2) == 0 ? "" : file.substr(names[other], names[other + 1] - names[other]));
  } else {
    std::string text = std::string(kCountBytes, '\0') + one_of(words, dice);
    put_number<uint32_t>(text, 0, text.size() - kCountBytes);
    splice(file, name, end_of(file, name), text);
  }
}

}  // namespace scraplight::fuzz
