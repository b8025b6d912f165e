# What the project's own code needs to use its inner headers.
add_library(jugbase_internals INTERFACE)
target_include_directories(jugbase_internals INTERFACE . include)
target_include_directories(jugbase_internals SYSTEM INTERFACE "${XXHASH_INCLUDE_DIR}"
                           $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(jugbase_internals INTERFACE JUGBASE_VERSION="${PROJECT_VERSION}")
target_link_libraries(jugbase_internals INTERFACE jugbase::zstd CLI11::CLI11 nlohmann_json::nlohmann_json)

add_library(jugbase_lookup STATIC)
add_library(jugbase::lookup ALIAS jugbase_lookup)
set_target_properties(jugbase_lookup PROPERTIES EXPORT_NAME lookup)
target_compile_features(jugbase_lookup PUBLIC cxx_std_20)
target_link_libraries(jugbase_lookup PUBLIC $<BUILD_INTERFACE:jugbase_internals> PRIVATE jugbase::zstd)
jugbase_folder(jugbase_lookup support -O2)
jugbase_folder(jugbase_lookup puzzle)
jugbase_folder(jugbase_lookup puzzle/problems)
jugbase_folder(jugbase_lookup format)
jugbase_folder(jugbase_lookup query)
set_source_files_properties(support/fmt.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(jugbase_console STATIC)
target_link_libraries(jugbase_console PUBLIC jugbase::lookup)
jugbase_folder(jugbase_console cli/framework -O1)
jugbase_folder(jugbase_console cli/pictures -O1)

jugbase_program(jugbase)
target_link_libraries(jugbase PRIVATE jugbase_console)
jugbase_folder(jugbase cli -O2)
