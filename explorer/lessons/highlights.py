"""What a slide points out, and what it keeps back until its answer is revealed."""

from typing import NamedTuple


class Lights(NamedTuple):
    """Things to highlight in every panel. All are numbered as the panels number them."""

    rows: tuple[int, ...] = ()
    columns: tuple[int, ...] = ()
    nodes: tuple[int, ...] = ()  # of the links
    solutions: tuple[int, ...] = ()
    cell: tuple[int, int] | None = None  # of the board, from (0, 0)

    def names(self) -> list[str]:
        """As a lesson file lists them. A # marks a column's number, for its name may be one."""
        return [
            *(f"row {row}" for row in self.rows),
            *(f"column #{column}" for column in self.columns),
            *(f"node {node}" for node in self.nodes),
            *(f"solution {solution}" for solution in self.solutions),
            *([f"cell {self.cell[0] + 1} {self.cell[1] + 1}"] if self.cell else []),
        ]


NO_LIGHTS = Lights()


class Staging(NamedTuple):
    light: Lights = NO_LIGHTS  # until an answer with lights of its own is revealed
    answer_light: Lights = NO_LIGHTS
    hush: bool = False  # the last step's caption would give the answer away
    one_list: bool = False  # of the links, only the root's ring is shown
    grid: tuple[tuple[int, ...], ...] = ()  # the columns as the cells of a board; 0 is a hole

    def lights(self, revealed: bool) -> Lights:
        return self.answer_light if revealed and self.answer_light != NO_LIGHTS else self.light

    def values(self) -> dict[str, object]:
        """By their keys in a lesson file."""
        return self._asdict() | {
            "light": self.light.names(),
            "answer_light": self.answer_light.names(),
            "grid": [" ".join(f"#{c}" if c else "." for c in line) for line in self.grid],
        }


NO_STAGING = Staging()
