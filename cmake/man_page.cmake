# Makes the man page from what the program's --help says, as it is installed.

# Sets `result` to what the program prints for the arguments after it, escaped for roff.
function(scraplight_ask result program)
  execute_process(COMMAND "${program}" ${ARGN} OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  string(REPLACE "`" "\\(ga" text "${text}")
  string(REGEX REPLACE "\n *\\." "\n\\\\&." text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Sets `result` to the help as roff: the usage in bold, and each indented entry as a tagged paragraph.
function(scraplight_typeset result help)
  string(REGEX REPLACE "\n   +" "  " help "${help}")  # A long option has its text on the next line.
  string(REGEX REPLACE "\n  \\\\-h, ?\\\\-\\\\-help[^\n]*" "" help "${help}")
  string(REGEX REPLACE "\n+[A-Za-z]+:(\n|$)" "\\1" help "${help}")
  string(REGEX REPLACE "\nUsage: ([^\n]*)" "\n.PP\n\\\\fB\\1\\\\fR" help "${help}")
  string(REGEX REPLACE "\n  (([^ \n]| [^ \n])+) *" "\n.TP\n\\\\fB\\1\\\\fR\n" help "${help}")
  string(REGEX REPLACE "\n\n+" "\n" help "${help}")
  set(${result} "${help}" PARENT_SCOPE)
endfunction()

function(scraplight_write_man_page program page)
  scraplight_ask(version "${program}" --version)
  scraplight_ask(help "${program}" --help)
  scraplight_typeset(overview "${help}")

  string(REGEX MATCHALL "\n  [a-z]+" names "${help}")
  set(commands "")
  foreach(name IN LISTS names)
    string(STRIP "${name}" name)
    scraplight_ask(help "${program}" ${name} --help)
    scraplight_typeset(section "${help}")
    string(APPEND commands "\n.SS ${name}\n${section}")
  endforeach()

  string(TIMESTAMP date "%Y-%m-%d" UTC)
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../packaging/scraplight.1.in" "${page}" @ONLY)
endfunction()
