# Query time by Dijkstra rank, the standard figure of route planning.
name: ranks
scenarios:
  - name: roads
    map: {generator: road, nodes: 150000, metric: time}
    queries: {generator: rank, count: 60, least: 64}
algorithms:
  - {name: dijkstra, label: Dijkstra}
  - {name: astar, label: A*}
  - {name: astar, heuristic: landmarks, label: ALT}
  - {name: ch, label: CH}
report:
  names: {roads: "Roads with 150,000 junctions"}
  figures:
    - defaults
    - {kind: box, metric: time, x: dijkstra_rank, name: time-by-dijkstra-rank, height: 2.2in}
