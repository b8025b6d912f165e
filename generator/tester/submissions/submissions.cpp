#include "tester/submissions/submissions.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <functional>

#include "jugbase/error.hpp"
#include "support/descriptor.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"
#include "tester/languages/catalog.hpp"
#include "tester/languages/pattern.hpp"
#include "tester/submissions/project.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

using Paths = std::vector<fs::path>;

// Patterns of names, in lower case.
constexpr std::string_view kDocuments =
    R"(\.(txt|md|pdf|html?|docx?|odt|rtf|pptx?|xlsx?|csv|json|xml|ya?ml|toml|ini|cfg|lock|log|png|jpe?g|gif|svg)"
    R"(|in|out|ans|jugs|mod|sum|cmake|gradle|properties|iml|sln|vcxproj|filters|user|cbp|dev|lpi)$)"
    "|^(readme|license|makefile)$";
constexpr std::string_view kBuildProducts =
    R"(\.(o|obj|a|so|d|class|jar|pyc|exe|pdb|ilk|idb|tlog|ppu|dsym|layout|depend|recipe)$)"
    R"(|^(a\.out|thumbs\.db|makefile\.win|(gradlew|mvnw)(\.\w+)?|(module|package)-info\.java)$)"
    "|^(__macosx|__pycache__|site-packages|node_modules|cmakefiles|cmake-build-.*)$";
constexpr std::string_view kPartsOfAProject = "^(bin|build|data|docs?|lib|obj|out|target|tests?)$";
constexpr std::string_view kArchives = R"(\.(zip|rar|7z|tar|tgz|gz|bz2|xz|zst)$)";

bool is_named(const fs::path& path, std::string_view pattern) {
  return has_match(lower_case(path.filename().native()), pattern);
}

/// Whether `entry` was made by a tool: a hidden name such as .git, a build product, or a folder
/// that CMake, Cargo or venv has marked as its own. A marked folder stays if it also has sources,
/// since those tools may have been run in the project's own folder.
bool is_left_out(const fs::path& entry) {
  if (entry.filename().native().starts_with('.') || is_named(entry, kBuildProducts)) return true;
  if (is_symlink(entry)) return false;
  bool is_marked = false;
  std::error_code no_folder;
  for (const fs::path& inside : fs::directory_iterator(entry, no_folder)) {
    if (built_in_language(inside) != nullptr || inside.filename() == "CMakeLists.txt") {
      return false;
    }
    is_marked = is_marked || is_named(inside, R"(^(cmakecache\.txt|cachedir\.tag|pyvenv\.cfg)$)");
  }
  return is_marked;
}

bool is_folder(const fs::path& entry) {
  return is_directory(symlink_status(entry)) && ::access(entry.c_str(), R_OK | X_OK) == 0;
}

bool is_binary_program(const fs::path& file) {
  std::string start(4, '\0');
  return is_regular_file(file) && std::ifstream(file).read(start.data(), 4) && start == "\177ELF";
}

/// A link is followed only if it leads to a file within `folder`, and not to a hidden one.
bool is_refused_link(const fs::path& entry, const fs::path& folder) {
  if (!is_symlink(entry)) return false;
  std::error_code broken;
  const fs::path target = canonical(entry, broken);
  // This also catches the .. of a path that leaves the folder.
  const auto starts_with_dot = [](const fs::path& part) { return part.native().starts_with('.'); };
  return broken || is_directory(target) ||
         std::ranges::any_of(target.lexically_relative(canonical(folder)), starts_with_dot);
}

Paths entries_of(const fs::path& folder) {
  Paths entries(fs::directory_iterator(folder), {});
  std::erase_if(entries, is_left_out);
  std::ranges::sort(entries);
  return entries;
}

struct Listing {
  Paths files;
  Paths refused_links;

  /// Adds what is at the top of `folder`, whose links may lead anywhere within `boundary`.
  Listing& add_top(const fs::path& folder, const fs::path& boundary) {
    for (const fs::path& entry : entries_of(folder)) {
      if (!is_folder(entry)) {
        (is_refused_link(entry, boundary) ? refused_links : files).push_back(entry);
      }
    }
    return *this;
  }

  /// Adds what is in `folder` at any depth.
  Listing& add_all(const fs::path& folder, const fs::path& boundary) {
    for (const fs::path& entry : entries_of(folder)) {
      if (is_folder(entry)) add_all(entry, boundary);
    }
    return add_top(folder, boundary);
  }
};

/// An archive or a notebook gets a refusal that says what to do with it.
Solution solution_at(const fs::path& file) {
  if (is_named(file, kArchives)) return {.path = file, .refusal = "it is an archive: unpack it"};
  if (is_named(file, R"(\.ipynb$)")) {
    return {.path = file, .refusal = "it is a notebook: export it as a script"};
  }
  return {file};
}

/// A solution with no helpers. Files in `beside` that it seems to use are noted for the report.
Solution lone_solution(const fs::path& file, const Project& beside) {
  Solution solution = solution_at(file);
  solution.neighbours = beside.helpers_of(file);
  std::erase_if(solution.neighbours, [](const fs::path& neighbour) {
    return built_in_language(neighbour) == nullptr && language_of_header(neighbour) == nullptr;
  });
  return solution;
}

/// Collects the solutions in the files and folders that it is given.
class SolutionFinder {
 public:
  explicit SolutionFinder(std::string_view function) : function_(function) {}

  void add_file(const fs::path& file) {
    constexpr std::size_t kMostNeighbours = 100;
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    Paths files = is_folder(folder / "") ? Listing().add_top(folder, folder).files : Paths();
    if (files.size() > kMostNeighbours) files.clear();
    for (fs::path& each : files) each = file.parent_path() / each.filename();
    found.solutions.push_back(lone_solution(file, Project(files, function_)));
  }

  /// The folder is either one project, or a class with lone files and a subfolder for each person.
  void add_folder(const fs::path& folder) {
    const auto first = std::ssize(found.solutions);
    Paths subfolders = entries_of(folder);
    std::erase_if(subfolders, std::not_fn(is_folder));
    const Listing at_top = Listing().add_top(folder, folder);
    Listing whole = at_top;
    for (const fs::path& subfolder : subfolders) whole.add_all(subfolder, subfolder);
    const Paths entry_points = Project(whole.files, function_).solutions();
    // It is one project if its only entry point is at the top, or under src or source.
    const fs::path top =
        entry_points.size() == 1 ? *entry_points[0].lexically_relative(folder).begin() : "";
    const bool is_one_project =
        !top.empty() && (!is_folder(folder / top) || is_named(top, "^(src|source)$"));
    if (is_one_project) {
      add_project(folder, whole, false);
    } else {
      add_each_alone(at_top);
    }
    for (const fs::path& subfolder : subfolders) {
      if (!is_one_project) add_project(subfolder, Listing().add_all(subfolder, subfolder), true);
      const bool is_part_of_project =
          is_one_project && (is_folder(folder / top) || is_named(subfolder, kPartsOfAProject));
      if (!is_part_of_project && !has_anything_of(subfolder, first)) add_empty(subfolder);
    }
    std::ranges::sort(std::span(found.solutions).subspan(static_cast<std::size_t>(first)), {},
                      &Solution::path);
  }

  void add_empty(const fs::path& folder) {
    found.solutions.push_back({.path = folder, .refusal = "it holds no program"});
  }

  Submissions found;

 private:
  /// A source that no solution uses is listed too. It gets helpers only if `has_one_author`, since
  /// otherwise the files beside it may be someone else's.
  void add_project(const fs::path& folder, const Listing& listing, bool has_one_author) {
    add_links(listing);
    const Project project(listing.files, function_);
    std::set<fs::path> done;
    for (const fs::path& path : project.solutions()) {
      const Paths helpers = project.helpers_of(path);
      found.solutions.push_back({path, helpers, folder});
      done.insert(path);
      done.insert(helpers.begin(), helpers.end());
    }
    const bool has_solution = !done.empty();
    for (const fs::path& file : listing.files) {
      const bool is_product = has_solution && is_binary_program(file);
      if (done.contains(file) || is_product || project.is_test(file) || skips(file)) continue;
      // It may be a program whose main is mistyped.
      found.solutions.push_back(solution_at(file));
      if (!has_one_author) continue;
      found.solutions.back().helpers = project.helpers_of(file);
      found.solutions.back().folder = folder;
    }
  }

  void add_each_alone(const Listing& listing) {
    add_links(listing);
    const Project beside(listing.files, function_);
    for (const fs::path& file : listing.files) {
      const auto is_its_source = [&](const fs::path& other) {
        return other.stem() == file.filename() && built_in_language(other) != nullptr;
      };
      const bool is_product =
          is_binary_program(file) && std::ranges::any_of(listing.files, is_its_source);
      if (!is_product && !skips(file)) found.solutions.push_back(lone_solution(file, beside));
    }
  }

  void add_links(const Listing& listing) {
    for (const fs::path& link : listing.refused_links) {
      found.solutions.push_back({.path = link,
                                 .refusal = "it is a link that leads out of its folder, or to a "
                                            "folder: put a copy in its place"});
    }
  }

  /// Whether `file` is not a program. A document or a header is also added to `found.skipped`.
  bool skips(const fs::path& file) {
    if (const Language* const language = built_in_language(file)) {
      return has_match(file.filename().native(), language->support_files);
    }
    const bool is_document = language_of_header(file) != nullptr || is_named(file, kDocuments);
    if (is_document) found.skipped.push_back(file);
    return is_document;
  }

  /// Whether a solution from number `first` on is in `folder`, or has a helper there.
  [[nodiscard]] bool has_anything_of(const fs::path& folder, std::ptrdiff_t first) const {
    const auto is_inside = [&](const fs::path& path) {
      return *path.lexically_relative(folder).begin() != "..";
    };
    return std::any_of(
        found.solutions.begin() + first, found.solutions.end(), [&](const Solution& each) {
          return is_inside(each.path) || std::ranges::any_of(each.helpers, is_inside);
        });
  }

  std::string_view function_;
};

}  // namespace

Submissions find_solutions(std::span<const std::string> paths, std::string_view function) {
  SolutionFinder finder(function);
  for (const fs::path path : paths) {
    if (::access(path.c_str(), F_OK) != 0) throw_errno("open", path);
    const std::size_t before = finder.found.solutions.size();
    if (is_directory(path)) {
      finder.add_folder(path);
    } else {
      finder.add_file(path);
    }
    if (finder.found.solutions.size() > before) continue;
    if (paths.size() == 1) throw Error(shell_word(path.native()) + " holds no program");
    finder.add_empty(path);
  }
  return std::move(finder.found);
}

}  // namespace jugbase
