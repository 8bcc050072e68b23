"""The space of a game's plain views or actions."""

import json
import math
import re

import numpy as np

from .library import Space

_TYPES = dict(null=type(None), boolean=bool, string=str, integer=int, number=(int, float), array=(list, tuple), object=dict)
_TRIES = 100
_SPAN = 20  # How far apart the numbers of a sample are at most, where the schema allows a million or more.


class JsonSpace(Space):
    """The JSON values that fit a JSON Schema. A sample fits it too, but takes no account of the game's rules.

    A space of actions also has None, which is its sample if chance finds no other, as for text with a pattern.
    """

    def __init__(self, schema, has_none=False):
        super().__init__()
        self.schema, self._has_none = schema, has_none

    @property
    def is_np_flattenable(self):
        return False

    def contains(self, value):
        return (value is None and self._has_none) or self._fits(self.schema, value)

    def sample(self, mask=None, probability=None):
        if mask is not None or probability is not None:
            raise ValueError("A space of plain JSON has no masks.")
        for _ in range(_TRIES):
            value = self._draw(self.schema)
            if self.contains(value):
                return value
        if self._has_none:
            return None
        raise ValueError(f"No sample was found for the schema {json.dumps(self.schema)}.")

    def __eq__(self, other):
        return isinstance(other, JsonSpace) and (self.schema, self._has_none) == (other.schema, other._has_none)

    def __repr__(self):
        return f"JsonSpace({self.schema.get('type', 'any')})"

    def _resolve(self, schema):
        if "$ref" not in schema:
            return schema
        found = self.schema
        for key in schema["$ref"].split("/")[1:]:
            found = found[key]
        return found

    def _fits(self, schema, value):
        if isinstance(schema, bool):
            return schema
        schema = self._resolve(schema)
        return (
            any(_is_of(kind, value) for kind in _types_in(schema) or _TYPES)
            and value in _choices_in(schema, [value])
            and all(self._fits(part, value) for part in schema.get("allOf", []))
            and any(self._fits(part, value) for part in schema.get("anyOf", [True]))
            and sum(self._fits(part, value) for part in schema.get("oneOf", [True])) == 1
            and self._fits_within(schema, value)
        )

    def _fits_within(self, schema, value):
        get = schema.get
        if isinstance(value, dict):
            rest = get("additionalProperties", True)
            return all(name in value for name in get("required", [])) and all(
                self._fits(get("propertyNames", True), str(name)) and self._fits(get("properties", {}).get(name, rest), field)
                for name, field in value.items()
            )
        if isinstance(value, (list, tuple)):
            return get("minItems", 0) <= len(value) <= get("maxItems", math.inf) and all(
                self._fits(_item_in(schema, index), item) for index, item in enumerate(value)
            )
        if isinstance(value, str):
            return get("minLength", 0) <= len(value) <= get("maxLength", math.inf) and bool(re.search(get("pattern", ""), value))
        if _is_of("number", value):
            is_within = get("minimum", value) <= value <= get("maximum", value)
            return is_within and get("exclusiveMinimum", -math.inf) < value < get("exclusiveMaximum", math.inf)
        return True

    def _draw(self, schema):
        """A value that probably fits."""
        schema = self._resolve(schema) if isinstance(schema, dict) else {}
        get, random = schema.get, self.np_random

        def pick(items):
            return items[random.integers(len(items))]

        if _choices_in(schema, None):
            return pick(_choices_in(schema, None))
        if "type" not in schema:
            return self._draw(pick(get("anyOf") or get("oneOf") or get("allOf") or [{"type": "null"}]))
        kind = pick(_types_in(schema))
        if kind == "object":
            fields = get("properties", {}) or dict.fromkeys(get("required", []), get("additionalProperties"))
            if not fields and get("additionalProperties"):
                return {str(self._draw(get("propertyNames", {"type": "string"}))): self._draw(get("additionalProperties"))}
            wanted = [name for name in fields if name in get("required", []) or pick([True, False])]
            return {name: self._draw(fields[name]) for name in wanted}
        if kind == "array":
            least = get("minItems", len(get("prefixItems", [])))
            length = min(least + pick([0, 1, 2]), get("maxItems", math.inf))
            return [self._draw(_item_in(schema, index)) for index in range(length)]
        if kind == "string":
            return str(random.integers(_SPAN)).zfill(get("minLength", 0))
        if kind in ("integer", "number"):
            low, high = _range_in(schema, step=int(kind == "integer"))
            if high - low >= 1e6:
                low = max(low, min(0, high - _SPAN))
                high = low + _SPAN
            return int(random.integers(low, high + 1)) if kind == "integer" else float(random.uniform(low, high))
        return pick([True, False]) if kind == "boolean" else None


def _is_of(kind, value):
    value = value.item() if isinstance(value, np.generic) else value
    return isinstance(value, _TYPES[kind]) and isinstance(value, bool) == (kind == "boolean")


def _types_in(schema):
    kinds = schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else kinds


def _choices_in(schema, default):
    return [schema["const"]] if "const" in schema else schema.get("enum", default)


def _item_in(schema, index):
    first = schema.get("prefixItems", [])
    return first[index] if index < len(first) else schema.get("items", True)


def _range_in(schema, step):
    low = max(schema.get("minimum", -math.inf), schema.get("exclusiveMinimum", -math.inf) + step)
    return low, min(schema.get("maximum", math.inf), schema.get("exclusiveMaximum", math.inf) - step)
