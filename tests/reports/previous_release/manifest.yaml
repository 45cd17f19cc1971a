format: waymark-results
format_version: 1
name: "release-0-1"
waymark:
  version: "0.1.0"
  commit: "bab2de799297"
  compiler: "GNU 12.2.0"
  flags: "-ffp-contract=off -fno-math-errno -march=native -O3 -DNDEBUG"
machine:
  cpu: "AMD EPYC"
  cores: 2
  system: "Linux 7.3.0-fc-v793 x86_64"
  load: 1.49
repetitions: 3
limits:
  time_ns: 60000000000
  preparation_ns: 3600000000000
  memory_bytes: 8589934592
scenarios:
  - name: "rooms"
    seed: 1
    map.generator: rooms
    map.width: 32
    map.room_size: 8
    map.corners: forbid
    map.costs: octile
    map.extra_doors: 0.6
    map.instances: 1
    map.moves: 8
    map.solvable: no
    queries.generator: random
    queries.every: 1
    queries.first: 0
    queries.count: 6
    problem.kind: shortest-path
algorithms:
  - label: "dijkstra"
    baseline: "dijkstra"
    algorithm.name: dijkstra
    algorithm.queue: auto
  - label: "astar(weight=2)"
    baseline: "dijkstra"
    algorithm.name: astar
    algorithm.weight: 2
    algorithm.heuristic: auto
    algorithm.queue: auto
    algorithm.ties: high-g
inputs:
  []
identity:
  experiment: "6aa1ed64d789169e92cbd19aaa10d01ea5eb6a6bf80004b6103f7f687222c8e5"
  inputs: "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
  program: "700e942f780901e7ef4cca91aaea24682e6dc1c5e807b5e953c672ed1899f091"
started: "2027-01-01T07:11:50Z"
finished: "2027-01-01T07:11:50Z"
faults: 0
results_sha256: "b3e7b708e609ff85abe5b7c7eb0d4376e74724c3da31a89e5cae16e67fb6f6bd"
