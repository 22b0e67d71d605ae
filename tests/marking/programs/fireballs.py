"""A student's dancing links for FZU 1686. The argument names the bug to plant, if any."""

import sys


class Links:
    def __init__(self, columns, rows, nodes):
        self.L, self.R, self.U, self.D, self.C = ([0] * nodes for _ in range(5))
        self.S = [0] * (columns + 1)
        L, R, U, D, C = self.L, self.R, self.U, self.D, self.C
        for c in range(columns + 1):
            L[c], R[c], U[c], D[c] = (c - 1) % (columns + 1), (c + 1) % (columns + 1), c, c
        first = columns + 1
        for row in rows:
            for k, c in enumerate(row):
                n = first + k
                L[n], R[n] = first + (k - 1) % len(row), first + (k + 1) % len(row)
                C[n], U[n], D[n] = c, c, D[c]
                U[D[c]] = D[c] = n
                self.S[c] += 1
            first += len(row)

    def ring(self, start, link):
        node = link[start]
        while node != start:
            yield node
            node = link[node]

    def remove(self, node):
        for i in self.ring(node, self.D):
            self.L[self.R[i]], self.R[self.L[i]] = self.L[i], self.R[i]

    def resume(self, node):
        for i in self.ring(node, self.U):
            self.L[self.R[i]] = self.R[self.L[i]] = i

    def bound(self, bug):
        marked, count = set(), 0
        for c in self.ring(0, self.R):
            if c not in marked:
                count += 1
                rows = list(self.ring(c, self.D))
                for i in rows[:1] if bug == "bound" else rows:
                    marked.update(self.C[j] for j in self.ring(i, self.R))
        return count

    def dance(self, depth, best, bug):
        if depth + self.bound(bug) >= best:
            return best
        if self.R[0] == 0:
            return depth
        for i in self.ring(min(self.ring(0, self.R), key=self.S.__getitem__), self.D):
            self.remove(i)
            for j in self.ring(i, self.R):
                self.remove(j)
            best = self.dance(depth + 1, best, bug)
            for j in self.ring(i, self.L):
                self.resume(j)
            self.resume(i)
        return best


def greedy(rows):
    rows, shots = [set(row) for row in rows], 0
    while any(rows):
        most = max(rows, key=len)
        rows, shots = [row - most for row in rows], shots + 1
    return shots


def answers(text, bug):
    numbers, best = map(int, text.split()), 999
    for n in numbers:
        m = next(numbers)
        cells = [(r, c) for r in range(n) for c in range(m) if next(numbers)]
        column = {cell: number for number, cell in enumerate(cells, 1)}
        n1, m1 = next(numbers), next(numbers)
        if bug == "swapped":
            n1, m1 = m1, n1
        blast = [(r, c) for r in range(n1) for c in range(m1)]
        rows = [
            [column[top + r, left + c] for r, c in blast if (top + r, left + c) in column]
            for top in range(n - n1 + (bug != "last-row"))
            for left in range(m - m1 + (bug != "last-column"))
        ]
        if bug == "greedy":
            yield greedy(rows)
            continue
        links = Links(len(cells), rows, 1000 if bug == "array" else 4400)
        best = links.dance(0, best if bug == "state" else 999, bug)
        yield best


if __name__ == "__main__":
    for answer in answers(sys.stdin.read(), "".join(sys.argv[1:])):
        print(answer)
