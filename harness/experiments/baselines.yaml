# The optimal baselines that a new algorithm has to beat, and what their preparation costs.
name: baselines
scenarios:
  - name: roads
    map: {generator: road, nodes: 100000, metric: time}
    queries: {generator: random, count: 200}
  - name: rooms
    map: {generator: rooms, width: 256}
    queries: {generator: random, count: 200}
algorithms:
  - dijkstra
  - bidirectional-dijkstra
  - astar
  - bidirectional-astar
  - nbs
  - {name: [astar, bidirectional-astar], heuristic: landmarks}
  - jps
  - ch
