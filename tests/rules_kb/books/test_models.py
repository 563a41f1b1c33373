from rules_kb.books.models import Section, Text


def paths(*headings):
    return Text([Section(title, level, None, 0, 0) for level, title in headings], []).paths()


def test_a_section_has_the_headings_that_it_lies_under():
    found = paths((1, ""), (2, "Ages 8 up"), (1, "Pilot"), (3, "Dawn"), (2, "Dusk"), (3, "Fog"), (1, "Smuggler"))
    assert found == [
        (),
        ("Ages 8 up",),
        ("Pilot",),
        ("Pilot", "Dawn"),
        ("Pilot", "Dusk"),
        ("Pilot", "Dusk", "Fog"),
        ("Smuggler",),
    ]


def test_the_title_of_the_book_is_no_part_of_its_chapters_paths():
    assert paths((1, "Lantern Bay"), (2, "Pilot"), (3, "Dawn")) == [("Lantern Bay",), ("Pilot",), ("Pilot", "Dawn")]
    assert paths((1, "")) == [()]
