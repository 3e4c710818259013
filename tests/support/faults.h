#pragma once

#include <string>
#include <vector>

#include "core/fault.h"

namespace scraplight::test {

/// Each as "name.xml:line: message".
inline std::vector<std::string> texts_of(Faults faults) {
  std::vector<std::string> texts;
  for (Fault& fault : faults) {
    fault.file.erase(0, fault.file.rfind('/') + 1);
    texts.push_back(fault.text());
  }
  return texts;
}

}  // namespace scraplight::test
