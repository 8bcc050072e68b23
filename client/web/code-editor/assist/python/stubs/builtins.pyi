# Just enough of Python for a type to be followed through loops, sorting and the like.

_T = TypeVar("T")
_U = TypeVar("U")

class int: ...
class float: ...
class bool: ...
class tuple(Generic[_T]): ...

class str:
    def join(self, parts: Iterable[str]) -> str: "The parts, with this string between them."
    def split(self, separator: str = None) -> list[str]: "The parts between separators."
    def lower(self) -> str: "A copy in small letters."
    def upper(self) -> str: "A copy in capitals."
    def strip(self) -> str: "A copy with no white space at either end."
    def replace(self, old: str, new: str) -> str: "A copy with each `old` replaced."
    def startswith(self, prefix: str) -> bool: "Whether it begins with this."
    def endswith(self, suffix: str) -> bool: "Whether it ends with this."

class list(Generic[_T]):
    def __init__(self, items: Iterable[_T] = ()): "A new list."
    def append(self, item: _T) -> None: "Adds an item at the end."
    def extend(self, items: Iterable[_T]) -> None: "Adds several items at the end."
    def insert(self, index: int, item: _T) -> None: "Adds an item before this index."
    def pop(self, index: int = -1) -> _T: "Removes an item, and gives it."
    def remove(self, item: _T) -> None: "Removes the first item that equals this one."
    def index(self, item: _T) -> int: "Where the item first is."
    def count(self, item: _T) -> int: "How often the item is there."
    def sort(self, key: Callable[[_T], Any] = None, reverse: bool = False) -> None: "Sorts it in place, smallest first."
    def reverse(self) -> None: "Reverses it in place."
    def copy(self) -> list[_T]: "A new list of the same items."
    def clear(self) -> None: "Removes all items."

class set(Generic[_T]):
    def __init__(self, items: Iterable[_T] = ()): "A new set."
    def add(self, item: _T) -> None: "Adds an item."
    def update(self, items: Iterable[_T]) -> None: "Adds several items."
    def discard(self, item: _T) -> None: "Removes an item, if it is there."
    def remove(self, item: _T) -> None: "Removes an item, which must be there."
    def pop(self) -> _T: "Removes any one item, and gives it."
    def clear(self) -> None: "Removes all items."

class dict(Generic[_T, _U]):
    def get(self, key: _T, default: _U = None) -> _U: "The key's value, or else `default`."
    def setdefault(self, key: _T, default: _U) -> _U: "The key's value, which is first set to `default` if it has none."
    def pop(self, key: _T, default: _U = None) -> _U: "Removes a key, and gives its value."
    def keys(self) -> Iterable[_T]: "Its keys."
    def values(self) -> Iterable[_U]: "Its values."
    def items(self) -> Iterable[tuple[_T, _U]]: "Each key with its value."
    def update(self, other: dict[_T, _U]) -> None: "Takes over another dict's keys and values."
    def copy(self) -> dict[_T, _U]: "A new dict of the same keys and values."
    def clear(self) -> None: "Removes all keys."

def len(items: Iterable) -> int: "How many items there are."
def abs(number: _T) -> _T: "The number without its sign."
def sum(numbers: Iterable[_T]) -> _T: "The numbers added up."
def any(items: Iterable) -> bool: "Whether some item is true."
def all(items: Iterable) -> bool: "Whether every item is true."
def min(items: Iterable[_T], *more, key: Callable[[_T], Any] = None, default: _T = None) -> _T: "The smallest item."
def max(items: Iterable[_T], *more, key: Callable[[_T], Any] = None, default: _T = None) -> _T: "The largest item."
def sorted(items: Iterable[_T], key: Callable[[_T], Any] = None, reverse: bool = False) -> list[_T]: "A new list, smallest first."
def reversed(items: Iterable[_T]) -> Iterable[_T]: "The items from last to first."
def filter(test: Callable[[_T], Any], items: Iterable[_T]) -> Iterable[_T]: "The items that pass the test."
def next(items: Iterable[_T], default: _T = None) -> _T: "The next item, or else `default`."
def iter(items: Iterable[_T]) -> Iterable[_T]: "The items, one at a time."
def range(start: int, stop: int = None, step: int = 1) -> Iterable[int]: "Numbers up to, and not including, the stop."
def enumerate(items: Iterable[_T], start: int = 0) -> Iterable[tuple[int, _T]]: "Each item after its number."
def zip(first: Iterable[_T], second: Iterable[_U], *more) -> Iterable[tuple[_T, _U]]: "The items of each, side by side."
def print(*values) -> None: "Writes a line to your bot's log."
def staticmethod(function: _T) -> _T: "Makes a function of a class take no `self`."
