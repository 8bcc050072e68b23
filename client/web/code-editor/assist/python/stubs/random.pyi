_T = TypeVar("T")

class Random:
    def random(self) -> float: "A number from 0 up to 1."
    def randint(self, low: int, high: int) -> int: "A whole number from `low` to `high`, both included."
    def randrange(self, stop: int) -> int: "A whole number from 0 up to, and not including, `stop`."
    def uniform(self, low: float, high: float) -> float: "A number between the two."
    def choice(self, items: Sequence[_T]) -> _T: "One of the items, of which there must be some."
    def choices(self, items: Sequence[_T], weights: Sequence[float] = None, k: int = 1) -> list[_T]: "`k` items, which may repeat."
    def sample(self, items: Sequence[_T], k: int) -> list[_T]: "`k` different items."
    def shuffle(self, items: list) -> None: "Shuffles a list in place."

_shared = Random()
random = _shared.random
randint = _shared.randint
randrange = _shared.randrange
uniform = _shared.uniform
choice = _shared.choice
choices = _shared.choices
sample = _shared.sample
shuffle = _shared.shuffle
