#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/framework/json.hpp"
#include "cli/framework/output.hpp"
#include "query/finder.hpp"
#include "support/quote.hpp"

namespace jugbase::cli {
namespace {

int info(const std::string& name, bool json) {
  const TableReader table = table_named(name);
  const Header& header = table.header();
  const Json facts{{"path", table.file().path().native()},
                   {"problem", table.problem().name},
                   {"limit", header.limit},
                   {"inputs", table.problem().layout.input_count(header.limit)},
                   {"solver", header.solver.view()},
                   {"solver_version", header.solver_version.view()},
                   {"recorded", table.recorded()},
                   {"hash", fmt::format("{:016x}", header.hash)},
                   {"bytes", header.file_size},
                   {"format", header.version}};
  std::string text;
  for (const auto& fact : facts.items()) {
    const Json& value = fact.value();
    text += fmt::format("{:16}{}\n", fact.key(),
                        value.is_string() ? printable(value.get<std::string>()) : value.dump());
  }
  print(json ? json_line(facts) : text);
  return kDone;
}

}  // namespace

void add_info(CLI::App& app) {
  add_table_command(app, "info", "Show what a table covers and what made it",
                    "  jugbase info pots\n  jugbase info mine.jugs --json", info);
}

}  // namespace jugbase::cli
