#pragma once

#include <string>
#include <string_view>

#include "core/error.h"

namespace scraplight::gpu {

/// The device is lost or its memory is spent, so nothing more can be drawn with it.
class DeviceFailure : public Error {
 public:
  /// `action` completes "cannot ...". The other two must be literals.
  DeviceFailure(std::string_view action, std::string_view why, std::string_view advice)
      : Error("cannot {}: {}. {}", action, why, advice), cause(why), cure(advice) {}

  std::string_view cause;
  std::string_view cure;
  std::string aftermath;  ///< What has become of the user's work. Whoever saves that fills it in, and throws this on.
};

}  // namespace scraplight::gpu
