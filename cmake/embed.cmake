# jugbase_embed(LIBRARY FILE...) defines jugbase::embedded(NAME), which gives the bytes of the file
# with that name.
function(jugbase_embed library)
  foreach(file IN LISTS ARGN)
    get_filename_component(name "${file}" NAME)
    string(MAKE_C_IDENTIFIER "${name}" symbol)
    string(APPEND files "JUGBASE_EMBED(${symbol}, \"${file}\")\n")
    string(APPEND entries "      {\"${name}\", {${symbol}_start, ${symbol}_end}},\n")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "tester/languages/embedded.hpp"
#include <map>
#define JUGBASE_EMBED(name, file) \
  asm(".section .rodata\n" #name "_start: .incbin \"" file "\"\n" #name "_end:\n.previous"); \
  extern "C" const char name##_start[], name##_end[];
@files@
std::string_view jugbase::embedded(std::string_view name) {
  static const std::map<std::string_view, std::string_view> files{
@entries@  };
  return files.at(name);
}
]])
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${ARGN}")
  target_sources(${library} PRIVATE "${source}")
endfunction()
