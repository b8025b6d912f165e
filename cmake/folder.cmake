# jugbase_folder(LIBRARY FOLDER [OPTIMISATION]) adds a folder's sources to LIBRARY. They compile as
# one unit, so that headers are read once. Code off the hot paths takes a lower -O, to build sooner.
function(jugbase_folder library folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  string(REPLACE "/" "_" part "${library}_${folder}")
  add_library(${part} OBJECT ${sources})
  set_target_properties(${part} PROPERTIES UNITY_BUILD ${JUGBASE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${part} PRIVATE .)
  target_link_libraries(${part} PRIVATE jugbase_internals)
  target_compile_options(${part} PRIVATE $<$<CONFIG:Release>:${ARGN}>)
  target_sources(${library} PRIVATE $<TARGET_OBJECTS:${part}>)
endfunction()
