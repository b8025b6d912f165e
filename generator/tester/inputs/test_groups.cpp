#include "tester/inputs/test_groups.hpp"

#include <optional>
#include <random>
#include <set>

#include "puzzle/forced_walk.hpp"
#include "puzzle/input_order.hpp"
#include "solvers/solver.hpp"

namespace jugbase {
namespace {

using Inputs = std::vector<Input>;

/// Every choice of capacities from the ends and the middle of their range, the corners first.
std::vector<Capacities> edge_capacities(const Problem& problem, int limit) {
  const std::array edges{limit, 1, std::max(limit - 1, 1), std::min(2, limit), (limit + 1) / 2};
  std::vector<Capacities> all{{}};
  for (std::size_t vessel = 0; vessel < problem.vessels(); ++vessel) {
    std::vector<Capacities> longer;
    for (const int edge : edges) {
      for (Capacities capacities : all) {
        capacities[vessel] = edge;
        longer.push_back(capacities);
      }
    }
    all = std::move(longer);
  }
  std::ranges::stable_sort(all, {}, [&](const Capacities& capacities) {
    return std::ranges::count_if(capacities, [&](int size) { return size > 1 && size < limit; });
  });
  return all;
}

/// An even spread of the rows with the largest capacities, where the longest answers are.
std::vector<Capacities> large_capacities(const Problem& problem, int limit) {
  const std::uint64_t most =
      std::clamp<std::uint64_t>(2'000'000 / problem.target_count(limit), 1, 2000);
  const std::uint64_t end = problem.layout.row_count(as_size(limit));
  const std::uint64_t first = problem.layout.row_count(as_size(std::max(limit - 3, 1)));
  std::vector<Capacities> chosen;
  for (std::uint64_t back = 1; back <= end - first; back += (end - first) / most + 1) {
    chosen.push_back(problem.layout.capacities_of(end - back));
  }
  return chosen;
}

/// What stands out among the targets of one set of capacities.
struct Survey {
  Input longest{};
  std::pair<std::size_t, Cell> length{0, kNone};  ///< The size and first number of that answer.
  Input first{};
  Input last{};
  std::optional<Input> impossible{};
  std::optional<Input> tie{};  ///< An input with two shortest routes, if the judge asks for moves.
};

std::vector<Survey> survey(const Problem& problem, int limit,
                           std::span<const Capacities> candidates) {
  Oracle oracle(problem);
  std::vector<Survey> surveys;
  for (const Capacities& capacities : candidates) {
    const Inputs inputs = inputs_for(problem, capacities, limit);
    if (inputs.empty()) continue;
    Survey& found = surveys.emplace_back(Survey{.first = inputs.front(), .last = inputs.back()});
    for (const Input& input : inputs) {
      const Answer& answer = oracle.answer(input);
      if (const std::pair length(answer.size(), answer[0]); length > found.length) {
        found.length = length;
        found.longest = input;
      }
      if (answer[0] == kNone) found.impossible = input;
      if (problem.judges[0].notation.moves &&
          ForcedWalk{problem.jugs(input), 0, answer[0]}.solves(problem, input) &&
          ForcedWalk{problem.jugs(input), 1, answer[0]}.solves(problem, input)) {
        found.tie = input;
      }
    }
  }
  return surveys;
}

// Draws take turns between a random row and random capacities. Rows reach the inputs that a rule
// makes rare, and capacities reach those that a table folds into another row. The standard fixes
// this engine's numbers but not those of its distributions, so none is used.
Inputs random_inputs(const Problem& problem, int limit, std::size_t count) {
  std::mt19937_64 engine(3414);
  const auto range = static_cast<std::uint64_t>(limit);
  Inputs inputs;
  for (std::size_t draw = 0; inputs.size() < count; ++draw) {
    Capacities capacities =
        problem.layout.capacities_of(engine() % problem.layout.row_count(range));
    if (draw % 2 == 1) {
      for (int& size : std::span(capacities).first(problem.vessels())) {
        size = static_cast<int>(engine() % range) + 1;
      }
    }
    const Inputs targets = inputs_for(problem, capacities, limit);
    if (!targets.empty()) inputs.push_back(targets[engine() % targets.size()]);
  }
  return inputs;
}

/// One group of each kind, with its strongest inputs first. An input may be in several groups.
std::vector<TestGroup> all_of_each_kind(const Problem& problem, int limit, std::size_t most) {
  Inputs samples;
  std::ranges::copy_if(problem.samples, std::back_inserter(samples),
                       [&](const Input& input) { return problem.least_limit(input) <= limit; });

  std::vector<Survey> surveys = survey(problem, limit, edge_capacities(problem, limit));
  Inputs boundary;
  for (const Survey& found : surveys) boundary.push_back(found.longest);
  for (const Survey& found : surveys) boundary.insert(boundary.end(), {found.last, found.first});

  std::ranges::copy(survey(problem, limit, large_capacities(problem, limit)),
                    std::back_inserter(surveys));
  std::ranges::stable_sort(surveys, std::greater(), &Survey::length);
  Inputs longest;
  Inputs impossible;
  Inputs ties;
  for (const Survey& found : surveys) {
    if (found.length.second != kNone) longest.push_back(found.longest);
    if (found.impossible) impossible.push_back(*found.impossible);
    if (found.tie) ties.push_back(*found.tie);
  }
  return {{"sample", samples},
          {"small", smallest_inputs(problem, limit, most)},
          {"longest", longest},
          {"boundary", boundary},
          {"impossible", impossible},
          {"tie", ties},
          {"random", random_inputs(problem, limit, most)}};
}

}  // namespace

std::vector<TestGroup> choose_test_groups(const Problem& problem, int limit, std::size_t rounds,
                                          std::size_t size) {
  std::vector<TestGroup> kinds = all_of_each_kind(problem, limit, rounds * size);
  for (TestGroup& kind : kinds) std::ranges::reverse(kind.cases);
  std::set<Input> taken;
  std::vector<TestGroup> groups;
  for (std::size_t round = 0; round < rounds; ++round) {
    for (auto& [kind, left] : kinds) {
      Inputs cases;
      for (; !left.empty() && cases.size() < size; left.pop_back()) {
        if (taken.insert(left.back()).second) cases.push_back(left.back());
      }
      if (!cases.empty()) groups.push_back({kind, std::move(cases)});
    }
  }
  return groups;
}

std::vector<Input> smallest_inputs(const Problem& problem, int limit, std::size_t count) {
  Inputs inputs;
  InputStream stream(problem, limit);
  for (auto input = stream.next(); input && inputs.size() < count; input = stream.next()) {
    inputs.push_back(*input);
  }
  return inputs;
}

}  // namespace jugbase
