"""Made-up input: hostile JSON for Hypothesis, and scenarios drawn from a calculator's schema."""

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


NAMES = ["Ann", "Bo", "Cy & <Di>", "Dee", "Eve", "דנה", "Gus"]


def _value(schema, definitions, random, beyond):
    """A value that the JSON Schema allows, most often a small one. It breaks a bound with the chance `beyond`."""

    def another(inner):
        return _value(inner, definitions, random, beyond)

    def size(least, most):
        if random.random() < beyond:
            return most + 1
        return random.randint(least, min(most, least + random.choice([1, 3, 6, 24])))

    if "$ref" in schema:
        return another(definitions[schema["$ref"].rpartition("/")[2]])
    if "anyOf" in schema:
        return another(schema["anyOf"][0])
    if "enum" in schema:
        return random.choice(schema["enum"])
    match schema["type"]:
        case "boolean":
            return random.random() < 0.5
        case "integer":
            return size(schema["minimum"], schema["maximum"])
        case "number":
            return size(schema["minimum"], schema["maximum"]) + random.choice([0, 0.25, 0.3, 0.125])
        case "string":
            return random.choice(NAMES)
        case "array" if "prefixItems" in schema:
            return [another(item) for item in schema["prefixItems"]]
        case "array":
            return [another(schema["items"]) for _ in range(size(schema["minItems"], schema["maxItems"]))]
    if "properties" in schema:
        fields = schema["properties"].items()
        return {
            name: another(each) for name, each in fields if name in schema.get("required", ()) or random.random() < 0.4
        }
    keys = schema["propertyNames"] if "$ref" in schema.get("propertyNames", ()) else {"enum": NAMES}
    keys = definitions[keys["$ref"].rpartition("/")[2]]["enum"] if "$ref" in keys else keys["enum"]
    count = min(size(schema["minProperties"], schema["maxProperties"]), len(keys))
    return {key: another(schema["additionalProperties"]) for key in random.sample(keys, count)}


def scenarios(calculator, random, count, valid=True):
    """Inputs that a calculator works out, or else refuses: a walk from its example, drawn from its JSON Schema."""
    schema = calculator.scenario.model_json_schema()
    names = [name for name in schema["properties"] if name not in ("readings", "hand" * valid)]
    fields = dict(calculator.example)
    if "circle" in fields:
        fields = {"circle": NAMES, **{name: NAMES[0] for name in ("player", "thrower") if name in fields}}
        fields |= {
            name: [] if name == "hits" else each
            for name, each in calculator.example.items()
            if name in ("hits", "face")
        }
    for _ in range(count * (200 if valid else 12)):
        changed = random.sample(names, random.randint(1, min(3, len(names))))
        tried = {name: each for name, each in fields.items() if name not in changed}
        for name in changed:
            if name in schema.get("required", ()) or random.random() < 0.8:
                tried[name] = _value(schema["properties"][name], schema.get("$defs"), random, 0 if valid else 0.15)
        try:
            calculator.work(tried)
        except ValueError:
            works = False
        else:
            works, fields = True, tried
        if works == valid:
            yield tried
            if not (count := count - 1):
                return
