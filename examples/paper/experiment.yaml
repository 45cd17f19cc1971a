name: parabolas
repetitions: 3
baseline: WA*
scenarios:
  - name: Rooms
    map: {generator: rooms, width: 128, instances: 8}
    queries: &queries {generator: random, count: 50}
  - name: Mazes
    map: {generator: maze, width: 128, corridor_width: 4, instances: 8}
    queries: *queries
  - name: Obstacles
    map: {generator: random, width: 128, instances: 8}
    queries: *queries
  - name: Roads
    map: {generator: road, nodes: 10000, instances: 8}
    queries: *queries
algorithms:
  - {name: astar, label: WA*, weight: &weights [1, 1.25, 1.5, 2, 3]}
  - {name: parabola, label: XDP, curve: downward, weight: *weights}
  - {name: parabola, label: XUP, curve: upward, weight: *weights}
pictures:
  - {name: rooms, scenario: Rooms, map: 1, query: 16,
     algorithms: [WA*(weight=2), XDP(weight=2), XUP(weight=2)]}
report:
  font: serif
  names: {algorithm.weight: Suboptimality bound w}
  figures:
    - {kind: sweep, metric: expansions, x: algorithm.weight, width: two-column, height: 1.45in}
    - defaults
  tables:
    - {name: families, rows: family, metrics: [expansions, gap], where: {algorithm.weight: 2},
       width: one-column}
    - defaults
