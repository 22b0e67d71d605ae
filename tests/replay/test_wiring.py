"""Partly built links, against a builder that makes one node at a time."""

from hypothesis import given

from explorer.dlx.links import Links
from explorer.replay.substeps import AddNode
from explorer.replay.wiring import Wiring
from explorer.replay.writes import writes
from tests.problems import problems


def node_by_node(problem):
    """The arrays after each node, as dictionaries."""
    arrays = left, right, up, down, column, size = {}, {}, {}, {}, {}, {}

    def add(c, first):
        x = len(column)
        left[x] = right[x] = up[x] = down[x] = x
        column[x] = c
        if x == c:
            size[c] = 0
        else:
            up[x], down[x] = up[c], c
            down[up[x]] = up[c] = x
            size[c] += 1
        if first != x:
            left[x], right[x] = left[first], first
            right[left[x]] = left[first] = x
        return dict(zip("LRUDCS", map(dict, arrays), strict=True))

    for c in range(problem.columns + 1):
        yield add(c, c if c in problem.secondary else 0)
    for row in problem.rows:
        first = len(column)
        yield from (add(c, first) for c in row)


@given(problems())
def test_each_step_has_the_arrays_of_the_builder(problem):
    whole = Links(problem)
    wiring = Wiring(whole)
    for x, expected in reversed([*enumerate(node_by_node(problem))]):
        links = wiring.up_to(x)
        arrays = links.left, links.right, links.up, links.down, links.column, links.size
        found = [dict(enumerate(array[: x + 1])) for array in arrays]
        assert found == [*expected.values()]
        assert len(links.left) == len(whole.left)
        rows = range(len(problem.rows) + 1)
        assert [n for row in rows for n in links.nodes_of_row(row)] == [*range(x + 1)]
        assert sorted(n for ring in links.members for n in ring) == [*range(x + 1)]
    assert vars(whole) == vars(Links(problem))


@given(problems())
def test_the_writes_of_a_step_lead_from_the_arrays_before_to_those_after(problem):
    wiring, arrays = Wiring(Links(problem)), {name: {} for name in "LRUDCS"}
    for x, expected in enumerate(node_by_node(problem)):
        for write in writes(AddNode(0, x), wiring.up_to(x)):
            assert arrays[write.array].get(write.node) == write.old
            arrays[write.array][write.node] = write.new
        assert arrays == expected
