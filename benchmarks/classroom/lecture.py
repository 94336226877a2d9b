"""What the visitors do, and when."""

import asyncio
import random
import time
from dataclasses import dataclass, field
from urllib.parse import urlencode

from websockets.exceptions import WebSocketException

from benchmarks.classroom.visitor import PATIENCE, Visitor, WrongAnswerError
from svm_ui.settings import Settings
from svm_ui.settings.link import to_link

PERIOD = 5.0  # seconds between one visitor's changes
LARGE = 20_000

_FAILURES = (WrongAnswerError, WebSocketException, OSError)


@dataclass
class Record:
    arrivals: list[float] = field(default_factory=list)
    light: list[float] = field(default_factory=list)
    large: list[float] = field(default_factory=list)
    frame_rates: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


class Student:
    """Acts as a student with its own data and values, so that no answer comes from a cache."""

    def __init__(self, number: int, record: Record, *, is_large: bool = False) -> None:
        self._random, self._record = random.Random(number), record
        self._times = record.large if is_large else record.light
        self._uses_rbf = is_large or number % 2 == 1
        settings = Settings().with_data(seed=number + 2).with_model(use_kernel=self._uses_rbf)
        self._settings = settings.with_data(size=LARGE) if is_large else settings
        self._visitor: Visitor | None = None

    async def arrive(self, url: str) -> None:
        try:
            visitor = await Visitor.connect(url)
            query = urlencode(to_link(self._settings).query)
            self._record.arrivals.append(await visitor.arrive(query))
            self._visitor = visitor
        except _FAILURES as error:
            self._record.errors.append(repr(error))

    async def change(self) -> None:
        if self._visitor is None:
            return
        key = self._random.choice(["lam", "noise", "gamma"][: 2 + self._uses_rbf])
        share = self._random.random()
        value = {"lam": 10 ** (2 * share - 1), "noise": 0.2 + 0.4 * share, "gamma": 0.2 * 10**share}
        do = "set_parameter" if key == "gamma" else "set_field"
        try:
            async with asyncio.timeout(PATIENCE):
                action = {"do": do, "name": key, "value": value[key]}
                self._times.append(await self._visitor.ask(action))
        except _FAILURES as error:
            self._record.errors.append(repr(error))
            await self.leave()

    async def attend(self, seconds: float) -> None:
        """Makes one change at a random moment of each period, so visitors collide by chance."""
        start = time.monotonic()
        for period in range(int(seconds / PERIOD)):
            due = start + (period + self._random.random()) * PERIOD
            await asyncio.sleep(due - time.monotonic())
            if time.monotonic() > start + seconds + PERIOD:
                break
            await self.change()

    async def scrub(self, seconds: float) -> None:
        if self._visitor:
            self._record.frame_rates.append(await self._visitor.scrub(seconds))

    async def leave(self) -> None:
        visitor, self._visitor = self._visitor, None
        if visitor:
            await visitor.leave()


async def alone(url: str, changes: int) -> Record:
    """Measures one visitor at a time: one with the linear kernel, then one with RBF."""
    record = Record()
    for number in (1000, 1001):
        student = Student(number, record)
        await student.arrive(url)
        for _ in range(changes // 2):
            await asyncio.sleep(0.1)
            await student.change()
        await student.leave()
    return record


async def together(url: str, visitors: int, seconds: float, dragging: int) -> Record:
    record = Record()
    students = [Student(number, record, is_large=number == 0) for number in range(visitors)]
    await asyncio.gather(*(student.arrive(url) for student in students))
    # Odd numbers have RBF, so that equal shares of time give equal rates.
    draggers = students[1 : 2 * dragging : 2]
    await asyncio.gather(*((s.scrub if s in draggers else s.attend)(seconds) for s in students))
    await asyncio.gather(*(student.leave() for student in students))
    return record
