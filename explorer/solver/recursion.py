"""Recursion without Python's limit on depth.

A task is a generator. Where a recursive function would say `answer = f(x)`, it says
`answer = yield f(x)`, and `run` keeps the stack of waiting tasks in an ordinary list.
"""

from collections.abc import Callable, Generator
from typing import Any, TypeAlias, TypeVar

Answer = TypeVar("Answer")
Task: TypeAlias = Generator[Any, Any, Answer]


def run(task: Task[Answer], shortcut: Callable[[], Answer | None] | None = None) -> Answer:
    """Run a task, and return its answer.

    `shortcut` is called before each recursive call. If it returns an answer, the task is dropped
    and that answer is returned.
    """
    waiting = [task]
    answer: Any = None
    while waiting:
        try:
            waiting.append(waiting[-1].send(answer))
        except StopIteration as finished:
            waiting.pop()
            answer = finished.value
        else:
            answer = shortcut() if shortcut else None
            if answer is not None:
                break
    result: Answer = answer
    return result
