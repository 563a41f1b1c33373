"""Hypothesis strategies for hostile JSON."""

import copy

from hypothesis import strategies as st

AWKWARD = [
    None,
    True,
    "",
    0,
    -1,
    1,
    2,
    24,
    25,
    501,
    1.5,
    10**9,
    10**30,
    1e308,
    "x" * 5000,
    "red",
    "7",
    [],
    {},
    [[]],
    [0] * 3000,
]
scalars = st.sampled_from(AWKWARD) | st.integers(-3, 30) | st.text(max_size=8)
json_values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


def _places(value):
    """Every container in a JSON value, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in list(keys)[:30]:
        yield value, key
        yield from _places(value[key])


@st.composite
def mutated(draw, valid, more_keys=()):
    """A valid object with a few values replaced, removed or added."""
    value = copy.deepcopy(valid)
    for _ in range(draw(st.integers(1, 3))):
        places = [*_places(value), *((value, key) for key in (*more_keys, "surprise"))]
        container, key = places[draw(st.integers(0, len(places) - 1))]
        if draw(st.integers(0, 4)) or (isinstance(container, dict) and key not in container):
            container[key] = copy.deepcopy(draw(scalars | json_values))
        else:
            del container[key]
    return value
