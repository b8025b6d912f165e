#include "tester/languages/java.hpp"

#include <algorithm>
#include <vector>

#include "support/descriptor.hpp"
#include "tester/checker/tokens.hpp"

namespace jugbase {

namespace fs = std::filesystem;

std::optional<std::string> wanted_file_name(std::string_view errors) {
  constexpr std::string_view kBeforeName = "should be declared in a file named ";
  const std::size_t at = errors.find(kBeforeName);
  if (at == std::string::npos) return std::nullopt;
  const fs::path name(Tokens(errors.substr(at + kBeforeName.size())).peek());
  return name.extension() == ".java" ? std::optional(name.filename().native()) : std::nullopt;
}

std::optional<std::string> main_class(const fs::path& folder, const std::string& preferred) {
  constexpr std::string_view kMain("\1\0\4main", 7);  // As a class file spells the name.
  std::vector<std::string> names;
  std::error_code absent;
  for (const fs::path& file : fs::recursive_directory_iterator(folder, absent)) {
    if (file.extension() != ".class" || read_file(file).find(kMain) == std::string::npos) continue;
    std::string name = file.lexically_relative(folder).replace_extension();
    std::ranges::replace(name, '/', '.');
    names.push_back(name);
  }
  if (names.empty()) return std::nullopt;
  return std::ranges::min(names, {}, [&](const std::string& name) {
    return std::pair(!('.' + name).ends_with('.' + preferred), name);
  });
}

std::string provide_usual_classes(const fs::path& folder) {
  create_folders(folder / "javafx/util");
  write_file(folder / "javafx/util/Pair.java",
             "package javafx.util;\n"
             "public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {\n"
             "  public Pair(K key, V value) { super(key, value); }\n"
             "}\n");
  return "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; "
         "import java.util.stream.*; import javafx.util.*; ";
}

}  // namespace jugbase
