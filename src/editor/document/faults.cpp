// A Document's faults. Its elements know no lines, which every edit would shift, so those are counted here.
#include <algorithm>

#include "assets/xml/encoding.h"
#include "editor/document/document_state.h"

namespace scraplight::editor {
namespace {

class FaultLister {
 public:
  FaultLister(const Tree& tree, const Flaws& flaws, std::string file)
      : tree_(tree), flaws_(flaws), file_(std::move(file)) {}

  /// `named` has the lines of its owner's earlier members, by their names.
  void visit(ElementId id, std::map<std::string_view, int>& named) {
    const assets::WrittenElement& element = *tree_.text(id);
    pass(element.before);
    const int first_line = line_;
    list_flaws(id, "");
    for (const assets::WrittenAttribute& attribute : element.attributes) {
      pass(attribute.space);
      list_flaws(id, attribute.name);
      if (attribute.name == "name" && !attribute.value.empty()) {
        if (const auto [first, fresh] = named.emplace(attribute.value, first_line); !fresh) {
          add(id, fmt::format("the object on line {} has the name {} already", first->second,
                              assets::excerpt(attribute.value)));
        }
      }
      pass(attribute.equals);
      pass(attribute.text);
    }
    pass(element.space);
    std::map<std::string_view, int> members;
    for (const ElementId member : tree_.members(id)) visit(member, members);
    pass(element.inside);
    pass(element.end_tag);
    pass(element.after);
  }

  std::vector<LevelFault> listed;

 private:
  void pass(std::string_view text) { line_ += static_cast<int>(std::ranges::count(text, '\n')); }
  void add(ElementId id, std::string message) { listed.push_back({id, {file_, line_, std::move(message)}}); }

  void list_flaws(ElementId id, std::string_view attribute) {
    const auto found = flaws_.find(id);
    if (found == flaws_.end()) return;
    for (const Flaw& flaw : found->second) {
      if (flaw.attribute == attribute) add(id, flaw.message);
    }
  }

  const Tree& tree_;
  const Flaws& flaws_;
  std::string file_;
  int line_ = 1;
};

}  // namespace

bool Document::has_faults() const { return !preview().flaws().empty() || !state_->tree.repeats().empty(); }

std::vector<LevelFault> Document::faults() const {
  if (!has_faults()) return {};
  FaultLister lister(state_->tree, preview().flaws(), game().content().files.locate(assets::level_file_of(level())));
  std::map<std::string_view, int> none;
  lister.visit(ElementId::kLevel, none);
  return std::move(lister.listed);
}

}  // namespace scraplight::editor
