set(version_source "${CMAKE_CURRENT_BINARY_DIR}/solver_version.cpp")
add_custom_target(
  jugbase_solver_version
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" -DVERSION=${PROJECT_VERSION}
          "-DOUTPUT=${version_source}" -P "${PROJECT_SOURCE_DIR}/cmake/solver_version.cmake"
  BYPRODUCTS "${version_source}"
  VERBATIM)

add_library(jugbase_generator STATIC "${version_source}")
add_dependencies(jugbase_generator jugbase_solver_version)
add_subdirectory(tester/drivers)
if(TARGET jugbase_driver)
  add_dependencies(jugbase_generator jugbase_driver)
endif()
file(GLOB carried CONFIGURE_DEPENDS tester/callers/caller.* tester/callers/*.java tester/drivers/*.java
     tester/drivers/*.py)
jugbase_embed(jugbase_generator "${native_driver}" ${carried})
target_include_directories(jugbase_generator PUBLIC .)
target_link_libraries(jugbase_generator PUBLIC jugbase_console Threads::Threads "${SECCOMP_LIBRARY}")
jugbase_folder(jugbase_generator solvers)
jugbase_folder(jugbase_generator lesson -O1)
jugbase_folder(jugbase_generator build -O1)
jugbase_folder(jugbase_generator tester/checker -O2)
foreach(folder inputs sandbox languages languages/builtin submissions runners scheduling campaign examiner report)
  jugbase_folder(jugbase_generator tester/${folder} -O1)
endforeach()

jugbase_program(jugbase-gen)
target_link_libraries(jugbase-gen PRIVATE jugbase_generator)
jugbase_folder(jugbase-gen cli -O1)
