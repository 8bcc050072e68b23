"""A search of the kind that bots do: negamax with a table, and a flood of a maze. Each turn answers with a checksum."""

from collections import deque

import ringside


def search(depth, state, seen):
    if depth == 0:
        return sum(a * b for a, b in zip(state, (3, -1, 4, -1))) % 97
    if (depth, state) not in seen:
        moves = []
        for index in range(4):
            for step in (1, 3):
                cells = list(state)
                cells[index] = (cells[index] * 7 + step + depth) % 31
                moves.append(tuple(cells))
        seen[depth, state] = max(-search(depth - 1, move, seen) for move in moves)
    return seen[depth, state]


def flood(side):
    distances, queue = {(0, 0): 0}, deque([(0, 0)])
    while queue:
        x, y = queue.popleft()
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= near[0] < side and 0 <= near[1] < side and near[0] * near[1] % 7 != 3 and near not in distances:
                distances[near] = distances[x, y] + 1
                queue.append(near)
    return max(distances.values())


ringside.run(lambda view, context: search(5, (1, 2, 3, 4), {}) + flood(101), game="bench")
