find_package(benchmark REQUIRED)

add_executable(parts parts.cpp)
target_link_libraries(parts PRIVATE jugbase_generator benchmark::benchmark)

add_executable(library library.cpp)
target_link_libraries(library PRIVATE jugbase::lookup)

foreach(source bare_loop.cpp bfs.cpp empty.c formula.cpp solver.cpp spawn.cpp)
  cmake_path(GET source STEM name)
  add_executable(baseline_${name} baselines/${source})
endforeach()
target_link_options(baseline_formula PRIVATE -static)
target_link_libraries(baseline_solver PRIVATE jugbase_generator)
