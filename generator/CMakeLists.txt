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
jugbase_embed(jugbase_generator native_driver "${native_driver}")
set(drivers "${CMAKE_CURRENT_SOURCE_DIR}/tester/drivers")
jugbase_embed(jugbase_generator python_driver "${drivers}/driver.py")
jugbase_embed(jugbase_generator java_driver "${drivers}/JugbaseDriver.java")
jugbase_embed(jugbase_generator java_class_file "${drivers}/JugbaseClassFile.java")
set(callers "${CMAKE_CURRENT_SOURCE_DIR}/tester/callers")
jugbase_embed(jugbase_generator c_caller "${callers}/caller.c")
jugbase_embed(jugbase_generator python_caller "${callers}/caller.py")
jugbase_embed(jugbase_generator java_caller "${callers}/JugbaseCaller.java")
jugbase_embed(jugbase_generator javascript_caller "${callers}/caller.js")
target_include_directories(jugbase_generator PUBLIC .)
target_link_libraries(jugbase_generator PUBLIC jugbase_console Threads::Threads "${SECCOMP_LIBRARY}")
jugbase_folder(jugbase_generator solvers)
jugbase_folder(jugbase_generator build -O1)
jugbase_folder(jugbase_generator tester/checker -O2)
foreach(folder inputs sandbox languages runners scheduling campaign report)
  jugbase_folder(jugbase_generator tester/${folder} -O1)
endforeach()

jugbase_program(jugbase-gen)
target_link_libraries(jugbase-gen PRIVATE jugbase_generator)
jugbase_folder(jugbase-gen cli -O1)
