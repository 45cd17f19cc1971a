# What does tie-breaking change? Never the cost, nor the expansions below the optimal cost. All the
# rest are ties: most of the work on open ground, and nearly none on roads.
name: tie-breaking
scenarios:
  - name: open
    map: {generator: empty, width: 256, moves: [4, 8]}
    queries: {generator: random, count: 100}
  - name: obstacles
    map: {generator: random, width: 256, density: 0.2, moves: [4, 8]}
    queries: {generator: random, count: 100}
  - name: rooms
    map: {generator: rooms, width: 256}
    queries: {generator: random, count: 100}
  - name: roads
    map: {generator: road, nodes: 20000}
    queries: {generator: random, count: 100}
algorithms:
  # One queue for all, so that times differ by the rule alone.
  - {name: astar, label: astar, ties: [high-g, low-g, fifo, lifo, random], queue: heap}
