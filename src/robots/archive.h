#pragma once

#include <map>

#include "robots/robot.h"
#include "world/storage.h"

namespace scraplight::robots {

/// Writes values to a system's part of a save or reads them from it, so that one list of them serves for both.
/// That part begins with a version. Reading throws an Error on numbers that no world could have written.
class Archive {
 public:
  static constexpr uint8_t kVersion = 1;

  explicit Archive(ByteWriter& writer) : writer_(&writer) { writer.write(kVersion); }
  explicit Archive(ByteReader& reader) : reader_(&reader) {
    if (reader.read<uint8_t>() != kVersion) throw Error("its robots were saved by a newer version");
  }

  [[nodiscard]] bool loading() const { return reader_ != nullptr; }

  template <class... Values>
  void operator()(Values&... values) {
    (one(values), ...);
  }

  template <class Item, class Transfer>
  void each(std::vector<Item>& items, const Transfer& transfer) {
    const size_t size = count(items.size());
    for (size_t index = 0; index < size; ++index) transfer(index < items.size() ? items[index] : items.emplace_back());
  }

  /// Items are kept by their objects' indices. One that is read for an object which is not there is dropped.
  template <class Item, class Transfer>
  void each(std::map<uint32_t, Item>& items, const Transfer& transfer) {
    auto next = items.begin();
    for (size_t left = count(items.size()); left > 0; --left) {
      uint32_t index = loading() ? 0 : (next++)->first;
      one(index);
      Item dropped;
      const auto found = items.find(index);
      transfer(found != items.end() ? found->second : dropped);
    }
  }

  template <class Item, class Transfer>
  void maybe(std::optional<Item>& item, const Transfer& transfer) {
    bool present = item.has_value();
    one(present);
    if (present) transfer(item ? *item : item.emplace());
  }

 private:
  size_t count(size_t size) {
    if (loading()) return reader_->read_count();
    writer_->write_count(size);
    return size;
  }

  template <PlainValue Value>
  void one(Value& value) {
    if (!loading()) {
      writer_->write(value);
    } else if constexpr (std::is_same_v<Value, vec3>) {
      value = world::read_vector(*reader_);
    } else {
      reader_->read_into(value);
      if constexpr (std::is_same_v<Value, float>) world::require_sound(std::isfinite(value));
    }
  }

  void one(std::string& text) {
    if (loading()) {
      text = reader_->read_text();
    } else {
      writer_->write_text(text);
    }
  }

  void one(ObjectId& id) { (*this)(id.index, id.generation); }
  void one(Cause& cause) { (*this)(cause.attacker, cause.source, cause.team, cause.scale); }
  void one(std::vector<std::string>& texts) {
    each(texts, [this](std::string& text) { one(text); });
  }
  void one(std::optional<vec3>& vector) {
    maybe(vector, [this](vec3& value) { one(value); });
  }

  ByteWriter* writer_ = nullptr;
  ByteReader* reader_ = nullptr;
};

}  // namespace scraplight::robots
