cmake_minimum_required(VERSION 3.22)
project(
  jugbase
  VERSION 0.4.0
  DESCRIPTION "The endgame tablebase of water-jug puzzles"
  LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests" ON)
option(JUGBASE_BENCHMARKS "Build the benchmarks" OFF)
option(JUGBASE_FUZZERS "Build the fuzzers, with clang" OFF)
option(JUGBASE_STATIC "Link the programs statically, which halves their start-up time" ON)
option(JUGBASE_UNITY "Compile each folder as one unit, which is several times as quick" ON)
option(JUGBASE_WERROR "Make warnings errors" OFF)
set(JUGBASE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(JUGBASE_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                     $<$<BOOL:${JUGBASE_WERROR}>:-Werror>)
add_compile_options(${JUGBASE_WARNINGS} -ffunction-sections -fdata-sections)
if(JUGBASE_SANITIZE)
  set(JUGBASE_STATIC OFF)
  add_compile_options(-fsanitize=${JUGBASE_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  # With the sanitizers, g++ gives this warning falsely, inside std::regex.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  add_link_options(-fsanitize=${JUGBASE_SANITIZE})
endif()

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/folder.cmake)

# The build folder has the same bin/ and share/ as an installation.
function(jugbase_program name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  target_link_options(${name} PRIVATE -Wl,--gc-sections $<$<BOOL:${JUGBASE_STATIC}>:-static>)
  install(TARGETS ${name} DESTINATION bin)
endfunction()

# A copy is made only when its source changes, so that one which scripts/run has generated stays.
foreach(table pots.jugs cola.jugs pails.jugs)
  set(copy "${PROJECT_BINARY_DIR}/share/jugbase/${table}")
  add_custom_command(OUTPUT "${copy}" DEPENDS data/${table}
                     COMMAND "${CMAKE_COMMAND}" -E copy "${PROJECT_SOURCE_DIR}/data/${table}" "${copy}")
  list(APPEND shipped_tables "${copy}")
  install(FILES data/${table} DESTINATION share/jugbase)
endforeach()
add_custom_target(jugbase_tables ALL DEPENDS ${shipped_tables})

add_subdirectory(lookup)
add_subdirectory(generator)
include(cmake/install.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(JUGBASE_BENCHMARKS)
  add_subdirectory(tests/benchmarks)
endif()
if(JUGBASE_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
