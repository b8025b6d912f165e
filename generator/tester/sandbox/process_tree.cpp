#include "tester/sandbox/process_tree.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace jugbase {
namespace {

/// A process or thread, from its `stat` file: see proc(5).
struct Status {
  char state = 0;
  pid_t parent = 0;
  double ticks = 0;
  double pages = 0;
};

/// All zeros if it has just ended.
Status status_of(pid_t process, pid_t thread = 0) {
  std::string text;
  std::getline(std::ifstream(thread == 0 ? fmt::format("/proc/{}/stat", process)
                                         : fmt::format("/proc/{}/task/{}/stat", process, thread)),
               text, '\0');
  std::istringstream after_name(text.substr(text.rfind(')') + 1));
  char state = 0;
  after_name >> state;
  std::array<double, 25> field{};
  for (std::size_t number = 4; number < field.size(); ++number) after_name >> field[number];
  return {state, static_cast<pid_t>(field[4]), field[14] + field[15] + field[16] + field[17],
          field[24]};
}

std::vector<pid_t> ids_in(const std::string& folder) {
  std::vector<pid_t> ids;
  std::error_code gone;
  for (std::filesystem::directory_iterator entry(folder, gone); entry != end(entry);
       entry.increment(gone)) {
    if (const pid_t id = std::atoi(entry->path().filename().c_str()); id != 0) ids.push_back(id);
  }
  return ids;
}

}  // namespace

ProcessTree ProcessTree::of(pid_t leader) {
  ProcessTree tree;
  for (const pid_t process : ids_in("/proc")) {
    if (::getsid(process) != leader) continue;
    const Status status = status_of(process);
    ++tree.processes;
    tree.cpu_seconds += status.ticks / static_cast<double>(::sysconf(_SC_CLK_TCK));
    tree.written_bytes += figure_in(fmt::format("/proc/{}/io", process), "wchar:");
    // A process whose first thread has ended shows its memory only in the others.
    double pages = 0;
    for (const pid_t id : ids_in(fmt::format("/proc/{}/task", process))) {
      const Status thread = status_of(process, id);
      tree.wants_to_run = tree.wants_to_run || thread.state == 'R' || thread.state == 'D';
      pages = std::max(pages, thread.pages);
      if (tree.wants_to_run && pages > 0) break;
    }
    tree.resident_bytes += static_cast<std::uint64_t>(pages * ::getpagesize());
  }
  return tree;
}

std::vector<pid_t> own_children() {
  std::vector<pid_t> children = ids_in("/proc");
  std::erase_if(children, [](pid_t process) { return status_of(process).parent != ::getpid(); });
  return children;
}

std::uint64_t peak_bytes_of(pid_t process) {
  return 1024 * figure_in(fmt::format("/proc/{}/status", process), "VmHWM:");
}

std::uint64_t figure_in(const std::string& file, std::string_view key) {
  std::ifstream words(file);
  std::uint64_t figure = 0;
  for (std::string word; words >> word && word != key;) continue;
  words >> figure;
  return figure;
}

}  // namespace jugbase
