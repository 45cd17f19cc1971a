# What does each open list cost? All do the same expansions, so compare the time per expansion.
name: open-lists
scenarios:
  - name: roads
    map: {generator: road, nodes: [4000, 64000]}
    queries: {generator: random, count: 40}
  - name: obstacles
    map: {generator: random, width: [64, 256], density: 0.2}
    queries: {generator: random, count: 40}
algorithms:
  - name: dijkstra
    queue: &queues [auto, heap, binary-heap, radix, multimap, sorted-list]
    baseline: dijkstra(queue=auto)
  - {name: astar, queue: *queues, baseline: astar(queue=auto)}
