#include "app/report.h"

#include <fmt/core.h>

namespace scraplight::app {
namespace {

void print_rows(const Report& report, const std::string& indent) {
  for (const auto& [name, value] : report.items()) {
    if (value.is_object()) {
      fmt::print("{}{}\n", indent, name);
      print_rows(value, indent + "  ");
    } else if (value.is_number_float()) {
      fmt::print("{:<25} {:.2f}\n", indent + name, value.get<double>());
    } else {
      fmt::print(
          "{:<25} {}\n", indent + name,
          value.is_string() ? value.get<std::string>() : value.dump(-1, ' ', false, Report::error_handler_t::replace));
    }
  }
}

}  // namespace

void print_report(const Report& report, bool json) {
  if (json) {
    fmt::print("{}\n", report.dump(2, ' ', false, Report::error_handler_t::replace));
    return;
  }
  print_rows(report, "");
}

}  // namespace scraplight::app
