find_package(GTest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_path(RAPIDCHECK_INCLUDE_DIR rapidcheck.h REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${sources})
set_target_properties(unit_tests PROPERTIES UNITY_BUILD ${JUGBASE_UNITY} UNITY_BUILD_BATCH_SIZE 5)
# The work is in the libraries, and the tests compile twice as fast without optimisation.
target_compile_options(unit_tests PRIVATE -O0)
target_include_directories(unit_tests SYSTEM PRIVATE "${RAPIDCHECK_INCLUDE_DIR}")
target_link_libraries(unit_tests PRIVATE jugbase_generator GTest::gmock GTest::gtest_main
                                         "${RAPIDCHECK_LIBRARY}")
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT RC_PARAMS=seed=3414)

set(quick_seconds 120)
if(JUGBASE_SANITIZE)
  set(quick_seconds 900)
endif()

# An entry for each test, so that ctest can spread them over the cores.
file(GLOB scripts CONFIGURE_DEPENDS cli/*.py languages/*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
execute_process(COMMAND "${Python3_EXECUTABLE}" -B list_tests.py OUTPUT_VARIABLE names
                WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/cli" COMMAND_ERROR_IS_FATAL ANY)
foreach(name IN LISTS names)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${name}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/cli")
  set_tests_properties(${name} PROPERTIES TIMEOUT ${quick_seconds} SKIP_REGULAR_EXPRESSION "OK \\(skipped" ENVIRONMENT
                       "JUGBASE_BUILD=${PROJECT_BINARY_DIR};JUGBASE_SANITIZE=${JUGBASE_SANITIZE}")
endforeach()

# Tests that compile and judge a solution take seconds each. scripts/test runs a few of each kind,
# and leaves those that are labelled slow to .ci/run. The timeout keeps the others quick.
set(slow ${names})
list(FILTER slow INCLUDE REGEX
     "^test_(blame|folders|languages|leetcode|obligations|sandbox|shrinking|soundness|verdicts)\\.|console_example|BuildAll.*sample|planted_inputs__(fill|jugs|milk|pails|total)|debian_package")
set(samples
    "Obligations.*(proof_lists|twice|hides|compared_with|hash_seeds|words)" "as_pasted__(c|python)$"
    "Folders.*(__py|link|exports)" "venv.*links" "fails_everything" "OwnCommands" "Class\\." "Catalog\\."
    "fast_runner_serves__(python|java)_exit$" "puts_back__random" "Unruly.*__prints" "shows_it__parity")
list(JOIN samples "|" samples)
list(FILTER slow EXCLUDE REGEX "${samples}")
set_tests_properties(${slow} PROPERTIES LABELS slow TIMEOUT 900)

# These run against a budget, which they meet easily only if they have the cores to themselves.
list(FILTER names INCLUDE REGEX "console_example|progress_and_colour|budget_ends|broken_batch|ctrl_c|Budget")
set_tests_properties(${names} PROPERTIES RUN_SERIAL ON)
