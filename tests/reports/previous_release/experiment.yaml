name: release-0-1
scenarios:
  - name: rooms
    map: {generator: rooms, width: 32, room_size: 8}
    queries: {generator: random, count: 6}
algorithms: [dijkstra, {name: astar, weight: 2}]
