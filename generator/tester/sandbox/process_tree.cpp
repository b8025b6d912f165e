#include "tester/sandbox/process_tree.hpp"

#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

namespace jugbase {
namespace {

namespace fs = std::filesystem;

/// A process or thread, from its `stat` file: see proc(5).
struct Status {
  pid_t id = 0;
  char state = 0;
  pid_t parent = 0;
  double ticks = 0;
  double pages = 0;
};

/// Those in `folder`, less any that end meanwhile.
std::vector<Status> statuses(const fs::path& folder) {
  std::vector<Status> all;
  std::error_code gone;
  for (fs::directory_iterator entry(folder, gone); entry != end(entry); entry.increment(gone)) {
    const pid_t id = std::atoi(entry->path().filename().c_str());
    std::string text;
    if (id == 0 || !std::getline(std::ifstream(entry->path() / "stat"), text, '\0')) continue;
    std::istringstream after_name(text.substr(text.rfind(')') + 1));
    char state = 0;
    after_name >> state;
    std::array<double, 25> field{};
    for (std::size_t number = 4; number < field.size(); ++number) after_name >> field[number];
    all.push_back({id, state, static_cast<pid_t>(field[4]),
                   field[14] + field[15] + field[16] + field[17], field[24]});
  }
  return all;
}

}  // namespace

ProcessTree ProcessTree::now() {
  std::multimap<pid_t, Status> by_parent;
  for (const Status& status : statuses("/proc")) by_parent.emplace(status.parent, status);

  ProcessTree tree;
  for (std::vector parents{::getpid()}; !parents.empty();) {
    const auto child = by_parent.extract(parents.back());
    if (!child) {
      parents.pop_back();
      continue;
    }
    const Status& process = child.mapped();
    parents.push_back(process.id);
    tree.processes.push_back(process.id);
    tree.cpu_seconds += process.ticks / static_cast<double>(::sysconf(_SC_CLK_TCK));
    // A process whose first thread has ended shows its memory only in the others.
    double pages = 0;
    for (const Status& thread : statuses(fs::path("/proc") / std::to_string(process.id) / "task")) {
      tree.wants_to_run = tree.wants_to_run || thread.state == 'R' || thread.state == 'D';
      pages = std::max(pages, thread.pages);
    }
    tree.resident_bytes += static_cast<std::uint64_t>(pages * ::getpagesize());
  }
  return tree;
}

std::uint64_t own_peak_bytes() {
  std::ifstream status("/proc/self/status");
  std::uint64_t kilobytes = 0;
  for (std::string word; status >> word && word != "VmHWM:";) continue;
  status >> kilobytes;
  return kilobytes * 1024;
}

}  // namespace jugbase
