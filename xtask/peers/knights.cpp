// Knights by library max-flow. Usage: knights textbook|boost-bk|lemon < input
//
// textbook  Boost push-relabel, adjacency list, every intersection split in two: the usual
//           contest solution.
// boost-bk  Boost Boykov-Kolmogorov on a CSR graph.
// lemon     LEMON Preflow, first phase only, on a static graph.
// The last two split intersections only when the capacity can bind.
// Define WITH_BOOST or WITH_LEMON, so that either library can do without the other.
// With NILE defined, it solves Don't Break the Nile instead.
#ifdef WITH_BOOST
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boykov_kolmogorov_max_flow.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/push_relabel_max_flow.hpp>
#else
#include <lemon/preflow.h>
#include <lemon/static_graph.h>
#endif

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <string>
#include <vector>

static int read_number() {
  int c = getchar_unlocked(), value = 0;
  while (c != EOF && c < '0') c = getchar_unlocked();
  for (; c >= '0'; c = getchar_unlocked()) value = value * 10 + (c - '0');
  return value;
}

#ifdef NILE
// Only the cells that no building covers get nodes.
struct Cave {
  int columns, rows, count = 0, capacity = 1;
  std::vector<int> number;

  explicit Cave(bool) {
    columns = read_number(), rows = read_number();
    number.assign(size_t(columns) * rows, 0);
    for (int buildings = read_number(); buildings > 0; buildings--) {
      int x0 = read_number(), y0 = read_number(), x1 = read_number(), y1 = read_number();
      for (int y = y0; y <= y1; y++) std::fill_n(&number[y * columns + x0], x1 - x0 + 1, -1);
    }
    for (int& cell : number)
      if (cell == 0) cell = count++;
  }

  int source() const { return 2 * count; }
  int sink() const { return source() + 1; }
  unsigned nodes() const { return source() + 2; }

  template <class Visit> void arcs(Visit visit) const {
    auto hallway = [&](int u, int v) {
      if (v >= 0) visit(2 * u + 1, 2 * v, 1, 0), visit(2 * v + 1, 2 * u, 1, 0);
    };
    for (int y = 0, i = 0; y < rows; y++)
      for (int x = 0; x < columns; x++, i++) {
        int v = number[i];
        if (v < 0) continue;
        if (y == 0) visit(source(), 2 * v, 1, 0);
        if (y == rows - 1) visit(2 * v + 1, sink(), 1, 0);
        visit(2 * v, 2 * v + 1, 1, 0);
        if (x + 1 < columns) hallway(v, number[i + 1]);
        if (y + 1 < rows) hallway(v, number[i + columns]);
      }
  }
};
#else
struct Cave {
  int columns, rows, count, capacity;
  bool split;
  std::vector<int> knights;

  explicit Cave(bool always_split) {
    columns = read_number(), rows = read_number(), count = read_number(), capacity = read_number();
    knights.assign(size_t(columns) * rows, 0);
    int most = 0;
    for (int i = 0; i < count; i++) {
      int x = read_number(), y = read_number();
      most = std::max(most, ++knights[y * columns + x]);
    }
    split = always_split || capacity < std::min(4, (4 + most) / 2);
  }

  int source() const { return columns * rows * (split ? 2 : 1); }
  int sink() const { return source() + 1; }
  unsigned nodes() const { return source() + 2; }

  // Calls visit(from, to, capacity, reverse capacity) for every pair of arcs.
  template <class Visit> void arcs(Visit visit) const {
    auto in = [&](int v) { return split ? 2 * v : v; };
    auto out = [&](int v) { return split ? 2 * v + 1 : v; };
    auto hallway = [&](int u, int v) {
      visit(out(u), in(v), 1, split ? 0 : 1);
      if (split) visit(out(v), in(u), 1, 0);
    };
    for (int y = 0, v = 0; y < rows; y++)
      for (int x = 0; x < columns; x++, v++) {
        int exits = (x == 0) + (x == columns - 1) + (y == 0) + (y == rows - 1);
        if (knights[v]) visit(source(), in(v), knights[v], 0);
        if (exits) visit(out(v), sink(), exits, 0);
        if (split) visit(in(v), out(v), capacity, 0);
        if (x + 1 < columns) hallway(v, v + 1);
        if (y + 1 < rows) hallway(v, v + columns);
      }
  }
};
#endif

#ifdef WITH_BOOST
static long textbook(const Cave& cave) {
  using namespace boost;
  using Edge = adjacency_list_traits<vecS, vecS, directedS>::edge_descriptor;
  struct Arc { long capacity, residual; Edge reverse; };
  adjacency_list<vecS, vecS, directedS, no_property, Arc> graph(cave.nodes());
  cave.arcs([&](int u, int v, int forward, int backward) {
    Edge there = add_edge(u, v, graph).first, back = add_edge(v, u, graph).first;
    graph[there] = {forward, 0, back};
    graph[back] = {backward, 0, there};
  });
  return push_relabel_max_flow(graph, cave.source(), cave.sink(), get(&Arc::capacity, graph),
                               get(&Arc::residual, graph), get(&Arc::reverse, graph),
                               get(vertex_index, graph));
}

static long boost_bk(const Cave& cave) {
  using namespace boost;
  using Graph = compressed_sparse_row_graph<directedS, no_property, no_property, no_property,
                                            unsigned, unsigned>;
  using Edge = graph_traits<Graph>::edge_descriptor;
  std::vector<unsigned> next(cave.nodes() + 1);
  cave.arcs([&](int u, int v, int, int) { next[u + 1]++, next[v + 1]++; });
  std::partial_sum(next.begin(), next.end(), next.begin());
  unsigned size = next.back();
  std::vector<std::pair<unsigned, unsigned>> ends(size);
  std::vector<int> capacity(size), residual(size);
  std::vector<Edge> reverse(size);
  cave.arcs([&](int u, int v, int forward, int backward) {
    unsigned there = next[u]++, back = next[v]++;
    ends[there] = {u, v}, capacity[there] = forward, reverse[there] = Edge(v, back);
    ends[back] = {v, u}, capacity[back] = backward, reverse[back] = Edge(u, there);
  });
  Graph graph(edges_are_sorted, ends.begin(), ends.end(), cave.nodes(), size);
  ends = decltype(ends)();
  auto map = [&](auto& v) { return make_iterator_property_map(v.begin(), get(edge_index, graph)); };
  return boykov_kolmogorov_max_flow(graph, map(capacity), map(residual), map(reverse),
                                    get(vertex_index, graph), cave.source(), cave.sink());
}
#else
static long lemon_preflow(const Cave& cave) {
  auto each_arc = [&](auto visit) {
    cave.arcs([&](int u, int v, int forward, int backward) {
      visit(u, v, forward);
      if (backward) visit(v, u, backward);
    });
  };
  std::vector<int> next(cave.nodes() + 1);
  each_arc([&](int u, int, int) { next[u + 1]++; });
  std::partial_sum(next.begin(), next.end(), next.begin());
  std::vector<std::pair<int, int>> ends(next.back());
  auto slot = next;
  each_arc([&](int u, int v, int) { ends[slot[u]++] = {u, v}; });
  lemon::StaticDigraph graph;
  graph.build(cave.nodes(), ends.begin(), ends.end());
  ends = decltype(ends)();
  lemon::StaticDigraph::ArcMap<int> capacity(graph);
  each_arc([&](int u, int, int c) { capacity[graph.arc(next[u]++)] = c; });
  lemon::Preflow<lemon::StaticDigraph> flow(graph, capacity, graph.node(cave.source()),
                                            graph.node(cave.sink()));
  flow.runMinCut();
  return flow.flowValue();
}
#endif

int main(int argc, char** argv) {
  std::string name = argc > 1 ? argv[1] : "textbook";
#ifdef WITH_BOOST
  auto solve = name == "boost-bk" ? boost_bk : textbook;
#else
  auto solve = lemon_preflow;
#endif
  for (int cases = read_number(), i = 1; i <= cases; i++) {
    Cave cave(name == "textbook");
#ifdef NILE
    printf("Case #%d: ", i);
#endif
    printf("%ld\n", cave.count && cave.capacity ? solve(cave) : 0);
  }
}
