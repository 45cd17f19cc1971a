# What does a weight or an inadmissible heuristic buy, and what does it lose? Hold the speed-up
# against the gap. Reopening wins back part of the gap, and can cost more than all that was gained.
name: inadmissible
scenarios:
  - name: obstacles
    map: {generator: random, width: 256, density: 0.3}
    queries: {generator: random, count: 100}
  - name: rooms
    map: {generator: rooms, width: 256}
    queries: {generator: random, count: 100}
  - name: roads
    map: {generator: road, nodes: 20000}
    queries: {generator: random, count: 100}
algorithms:
  - {name: astar, weight: [1, 1.1, 1.5, 2, 5]}
  - {name: astar, weight: 2, reopen: yes}
  - {name: astar, label: manhattan, heuristic: manhattan, reopen: [no, yes, propagate]}
  - {name: astar, label: squared, heuristic: squared-euclidean, reopen: [no, yes]}
  - best-first
