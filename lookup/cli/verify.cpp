#include "query/verify.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/framework/json.hpp"
#include "cli/framework/output.hpp"
#include "cli/framework/terminal.hpp"
#include "query/finder.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "support/strings.hpp"

namespace jugbase::cli {
namespace {

struct Findings {
  std::string intact;  ///< What to say if there is no damage.
  Json damage = Json::array();
  std::string text;
};

Findings examine(const std::string& name) {
  Findings findings;
  try {
    TableReader table = table_named(name);
    const Problem& problem = table.problem();
    const auto capacities = [&](std::uint64_t row) {
      const Capacities all = table.grid().capacities_of(row);
      return std::vector(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(problem.vessels()));
    };
    const std::vector<Damage> found = find_damage(table, ProgressLine("verifying").updater());
    for (const Damage& damage : found) {
      const std::vector first = capacities(damage.first_row);
      const std::vector last = capacities(damage.last_row);
      findings.damage.push_back({{"cause", damage.cause}, {"first", first}, {"last", last}});
      findings.text += fmt::format("{}\n  Affected: the inputs with capacities from {} to {}\n",
                                   damage.cause, joined(first, " "), joined(last, " "));
    }
    findings.intact = fmt::format(
        "{} is intact: {}, hash {:016x}\n", shell_word(table.file().path().native()),
        counted(problem.layout.input_count(table.header().limit), "input"), table.header().hash);
  } catch (const TableError& error) {
    if (error.kind() != TableError::Kind::damaged) throw;
    findings.damage.push_back({{"cause", error.what()}});
    findings.text = fmt::format("{}\n  Affected: every input\n", error.what());
  }
  return findings;
}

int verify(const std::string& name, bool json) {
  const Findings findings = examine(name);
  const bool intact = findings.damage.empty();
  if (json) {
    print(json_line({{"intact", intact}, {"damage", findings.damage}}));
  } else {
    print(intact ? findings.intact : findings.text);
  }
  return intact ? kDone : kFound;
}

}  // namespace

void add_verify(CLI::App& app) {
  add_table_command(app, "verify", "Check every byte and answer of a table for damage",
                    "  jugbase verify pots\n  jugbase verify mine.jugs", verify);
}

}  // namespace jugbase::cli
