set(version_source "${CMAKE_CURRENT_BINARY_DIR}/solver_version.cpp")
add_custom_target(
  jugbase_solver_version
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" -DVERSION=${PROJECT_VERSION}
          "-DOUTPUT=${version_source}" -P "${PROJECT_SOURCE_DIR}/cmake/solver_version.cmake"
  BYPRODUCTS "${version_source}"
  VERBATIM)

# The driver is carried as text. Its own target only puts it before the compiler's warnings.
add_library(jugbase_fast_driver OBJECT tester/languages/fast_driver.c)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tester/languages/fast_driver.c)
file(READ tester/languages/fast_driver.c driver)
file(CONFIGURE OUTPUT fast_driver.cpp @ONLY CONTENT [[
#include "tester/languages/fast_driver.hpp"
constinit const std::string_view jugbase::kFastDriverSource = R"source(@driver@)source";
]])

add_library(jugbase_generator STATIC "${version_source}" "${CMAKE_CURRENT_BINARY_DIR}/fast_driver.cpp")
add_dependencies(jugbase_generator jugbase_solver_version)
target_include_directories(jugbase_generator PUBLIC .)
target_link_libraries(jugbase_generator PUBLIC jugbase_console Threads::Threads)
jugbase_folder(jugbase_generator solvers)
jugbase_folder(jugbase_generator build -O1)
jugbase_folder(jugbase_generator tester/checker -O2)
foreach(folder inputs sandbox languages runners campaign report)
  jugbase_folder(jugbase_generator tester/${folder} -O1)
endforeach()

jugbase_program(jugbase-gen)
target_link_libraries(jugbase-gen PRIVATE jugbase_generator)
jugbase_folder(jugbase-gen cli -O1)
