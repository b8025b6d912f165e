#include "lesson/graph.hpp"

#include <fmt/format.h>

#include <set>

#include "support/strings.hpp"

namespace jugbase::cli {
namespace {

// Most moves lead back to a state that was already reached. They are drawn faintly and have no say
// in the layout, so that the search itself stands out.
constexpr std::string_view kRouteEdge =
    R"(color="#d9480f" fontcolor="#d9480f" penwidth=2.5 weight=10)";
constexpr std::string_view kForwardEdge = R"(color="#495057" fontcolor="#495057")";
constexpr std::string_view kBackEdge = R"(color="#adb5bd60" arrowsize=0.6 constraint=false)";

std::set<Levels> states_on_route(const Exercise& exercise) {
  std::set<Levels> states;
  for (const Route& route : exercise.walkthrough.routes) {
    states.insert(route.start);
    for (const Step& step : route.steps) states.insert(step.levels);
  }
  return states;
}

}  // namespace

std::string state_graph(const Exercise& exercise) {
  const Puzzle& puzzle = exercise.puzzle();
  PlainSearch search(puzzle);
  const std::span states = search.settle();
  const std::set<Levels> on_route = states_on_route(exercise);
  const auto name_of = [&](const Reached* state) {
    return '"' + joined(puzzle.in_use(*state->levels), ", ") + '"';
  };

  std::string layers;
  std::string edges;
  std::size_t edge_count = 0;
  for (const Reached* state : states) {
    const bool is_on_route = on_route.contains(*state->levels);
    const bool is_goal = exercise.is_goal && exercise.is_goal(puzzle.in_use(*state->levels));
    if (state->number > 0 && states[state->number - 1]->cost < state->cost) {
      layers += "  }\n  { rank=same\n";
    }
    layers +=
        fmt::format("    {}{}{}\n", name_of(state), is_goal ? R"( [fillcolor="#ffe066"])" : "",
                    is_on_route ? R"( [color="#d9480f" penwidth=2.5])" : "");

    for (const Edge& edge : search.edges_from(*state)) {
      require_showable(++edge_count);
      const bool is_marked =
          is_on_route && edge.to->before == state && on_route.contains(*edge.to->levels);
      edges += fmt::format("  {} -> {} [{}=\"{}\" {}]\n", name_of(state), name_of(edge.to),
                           edge.is_cheapest ? "label" : "tooltip", puzzle.name_of(edge.move),
                           is_marked          ? kRouteEdge
                           : edge.is_cheapest ? kForwardEdge
                                              : kBackEdge);
    }
  }
  // The captions are made of numbers and our own words, so they need no escaping.
  return fmt::format(R"(digraph states {{
  graph [rankdir=LR ranksep=0.3 nodesep=0.12 fontname=Helvetica labelloc=t label="{}\n{}\n "]
  node [shape=box style="rounded,filled" fillcolor=white fontname=Helvetica fontsize=18]
  edge [fontname=Helvetica fontsize=13]
  {{ rank=same
{}  }}
{}}}
)",
                     exercise.captions.title, exercise.captions.subtitle, layers, edges);
}

}  // namespace jugbase::cli
