# The library's CMake package, the man pages, completion for bash, and the Debian package.
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/jugbase")
install(TARGETS jugbase_lookup EXPORT jugbase-targets INCLUDES DESTINATION include)
install(EXPORT jugbase-targets NAMESPACE jugbase:: DESTINATION "${package_folder}")
install(DIRECTORY lookup/include/ DESTINATION include)
write_basic_package_version_file(jugbase-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/jugbase-config.cmake cmake/zstd.cmake
              "${PROJECT_BINARY_DIR}/jugbase-config-version.cmake" DESTINATION "${package_folder}")

foreach(program jugbase jugbase-gen)
  set(page "${PROJECT_BINARY_DIR}/share/man/man1/${program}.1")
  set(completion "${PROJECT_BINARY_DIR}/share/bash-completion/completions/${program}")
  add_custom_command(
    OUTPUT "${page}" "${completion}"
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${program}>" "-DOUTPUT=${page}"
            "-DCOMPLETION=${completion}" -P "${PROJECT_SOURCE_DIR}/cmake/man_page.cmake"
    DEPENDS ${program} cmake/man_page.cmake
    VERBATIM)
  add_custom_target(${program}_man_page ALL DEPENDS "${page}")
  install(FILES "${page}" DESTINATION share/man/man1)
  install(FILES "${completion}" DESTINATION share/bash-completion/completions)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The jugbase project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Answers from a table of every input, and proofs of solutions.")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3, valgrind")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, libzstd-dev")
include(CPack)
