# Read by ctest, with `folder`, `program` and `test_seconds` set. Each GoogleTest suite of the program becomes the test
# <folder>.<suite>: few enough that starting them costs little, and enough to keep every core busy.

execute_process(COMMAND "${program}" --gtest_list_tests OUTPUT_VARIABLE listing RESULT_VARIABLE failure)
string(REGEX MATCHALL "\n[^ \n]+\\." suites "\n${listing}")
if(failure)
  add_test(${folder} "${program}" --gtest_list_tests)  # It fails again there, and shows why.
endif()
foreach(line IN LISTS suites)
  string(REGEX REPLACE "[\n.]" "" suite "${line}")
  add_test(${folder}.${suite} "${program}" "--gtest_filter=${suite}.*" --gtest_brief=1)
  set_tests_properties(${folder}.${suite} PROPERTIES TIMEOUT ${test_seconds})
endforeach()
