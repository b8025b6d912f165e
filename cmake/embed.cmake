# jugbase_embed(LIBRARY NAME FILE) defines std::string_view jugbase::NAME(), which gives
# the bytes of FILE.
function(jugbase_embed library name file)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "tester/languages/embedded.hpp"
asm(".section .rodata\n@name@_start: .incbin \"@file@\"\n@name@_end:\n.previous");
extern "C" const char @name@_start[], @name@_end[];
std::string_view jugbase::@name@() { return {@name@_start, @name@_end}; }
]])
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${file}")
  target_sources(${library} PRIVATE "${source}")
endfunction()
