# SCRAPLIGHT_SANITIZE builds everything under clang's sanitizers. docs/robustness.md has the commands that use it.

set(SCRAPLIGHT_SANITIZE "" CACHE STRING "Empty, or address (with UBSan and libFuzzer), or thread. Needs clang.")
if(NOT SCRAPLIGHT_SANITIZE)
  return()
elseif(SCRAPLIGHT_SANITIZE STREQUAL address)
  set(sanitizers -fsanitize=address,undefined)
  # The bounds of std::vector, std::span and std::optional, which AddressSanitizer cannot see inside an allocation.
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  # One build serves both the tests and libFuzzer. Tracing comparisons and stack depth too would slow the tests.
  add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
elseif(SCRAPLIGHT_SANITIZE STREQUAL thread)
  set(sanitizers -fsanitize=thread)
else()
  message(FATAL_ERROR "SCRAPLIGHT_SANITIZE is \"${SCRAPLIGHT_SANITIZE}\". Set it to address or thread, or leave it empty.")
endif()

add_compile_options(${sanitizers} -O1 -gline-tables-only -fno-omit-frame-pointer)
add_link_options(${sanitizers})
