# How bad can it get on a 1000 x 1000 grid?
name: worst-cases
scenarios:
  - name: unreachable             # every cell must be ruled out
    map: {generator: enclosure, width: 1000}
    queries: {pairs: [{from: [0, 0], to: [500, 500]}]}
  - name: spiral                  # the heuristic says nothing about the way
    map: {generator: spiral, width: 1000, corridor_width: 4}
    queries: {pairs: [{from: [0, 0], to: [500, 500]}]}
  - name: trap                    # the heuristic leads into a dead end
    map: {generator: trap, width: 1000}
    queries: {pairs: [{from: [0, 500], to: [999, 500]}]}
algorithms:
  - dijkstra
  - breadth-first
  - depth-first
  - astar
  - {name: astar, weight: 2}
  - best-first
  - {name: best-first, cone: yes}
  - bidirectional-dijkstra
  - bidirectional-astar
  - nbs
  - jps
pictures:
  - {scenario: trap, algorithms: [astar, best-first, bidirectional-astar]}
