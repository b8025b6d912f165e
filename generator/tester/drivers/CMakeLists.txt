# The native driver is a library that needs no other, so that it can be preloaded into any program.
set(native_driver "${CMAKE_CURRENT_BINARY_DIR}/libjugbase_driver.so")
set(native_driver "${native_driver}" PARENT_SCOPE)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  file(TOUCH "${native_driver}")
  return()
endif()

set_directory_properties(PROPERTIES COMPILE_OPTIONS "${JUGBASE_WARNINGS}" LINK_OPTIONS "")
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_library(jugbase_driver MODULE ${sources})
set_target_properties(jugbase_driver PROPERTIES UNITY_BUILD ${JUGBASE_UNITY} CXX_VISIBILITY_PRESET hidden
                                                VISIBILITY_INLINES_HIDDEN ON)
target_include_directories(jugbase_driver PRIVATE ../..)
target_compile_options(jugbase_driver PRIVATE -O2 -g0 -fno-builtin -fno-exceptions -fno-stack-protector
                                              -U_GLIBCXX_ASSERTIONS -U_FORTIFY_SOURCE)
target_link_options(jugbase_driver PRIVATE -nostdlib -s LINKER:-z,now LINKER:-z,defs)
