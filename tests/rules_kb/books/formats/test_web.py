import pytest

from rules_kb.books import limits
from rules_kb.books.formats.web import page
from rules_kb.books.models import BookError

HTML = [
    ("Draw <s>3</s>2, <del>4</del><ins>5</ins>.", ["Draw 2, 5."]),
    ("<s><p>Old rule.</p><p>Older rule.</p></s><p>New rule.", ["New rule."]),
    ("<style>p span.c1{text-decoration:underline line-through}</style><p>Draw <span class=c1>3</span>2.", ["Draw 2."]),
    ("<style>.x{display:none}p{display:block}#y{display:block}</style><p class=x>No.<p class=x id=y>Yes.", ["Yes."]),
    ("<style>@media print{p{display:none}}p::after{display:none}</style><p>Yes.<p hidden>No.", ["Yes."]),
    ("<p style='VISIBILITY: hidden'>No.<p style='mso-hide:all'>No.<p>Yes.", ["Yes."]),
    ("<button aria-controls=a>May I pass?</button><div id=a hidden>Once.</div>", ["May I pass?", "Once."]),
    (
        "Score 5<sup>2</sup>, 2<sup>n+1</sup>, 2<sup>x</sup> 2<sup>nd</sup> d<sub>6</sub>.",
        ["Score 5², 2ⁿ⁺¹, 2^x 2nd d₆."],
    ),
    ("Score 5<span style='vertical-align:super'>2</span>.", ["Score 5²."]),
    (
        "Pay <math><mn>1</mn><mfrac><mi>n</mi><mrow><mi>n</mi><mo>+</mo><mn>2</mn></mrow></mfrac></math> each.",
        ["Pay 1 n/(n+2) each."],
    ),
    (
        "Pay 2 <img alt=wood>, 1 <svg><title>ore</title></svg>, 3 <i title=wool></i> and 4 <img src=a.png>.",
        ["Pay 2 [wood], 1 [ore], 3 [wool] and 4 [picture]."],
    ),
    ("Take <input value=12> or <select><option>1<option selected>2</select> coins.", ["Take 12 or 2 coins."]),
    (
        "<ol start=3 type=a><li>Roll.<li><s>Trade.</s><li value=9>Pay.<ol><li>Now.</ol></ol>",
        ["c. Roll.", "i. Pay.", "1. Now."],
    ),
    (
        "<p>Pass<sup><a href=#n>1</a></sup> once. Go on.<h2>Credits</h2><ol><li id=n>Not last. <a href=#r>↩</a></ol>",
        ["Pass once. [Not last.] Go on.", "## Credits"],
    ),
    ("<p>Pass once.<sup>1</sup> Score n<sup>1</sup>.<p><sup>1</sup> Not last.", ["Pass once. [Not last.] Score n¹."]),
    ("<p>See rule <a href=#r>5</a>.<p id=r>5. Never pass.", ["See rule 5.", "5. Never pass."]),
    (
        "<p>Pay <cost> and write <title> down.</p></body></html><p>Then stop.",
        ["Pay <cost> and write <title> down.", "Then stop."],
    ),
    ("Draw 3̶2 or 𝟑 cards.", ["Draw 2 or 3 cards."]),
]
MARKDOWN = [
    ("Draw ~~3~~2 cards.\n\n~~Trade freely.~~", ["Draw 2 cards."]),
    (
        "<title>\n\n<script> and `<cost>` and <a b> or <!-- go on.",
        ["<title>", "<script> and <cost> and <a b> or <!-- go on."],
    ),
    ("Draw <del>3</del>2.<br>Score 5<sup>2</sup>.<!-- Draft. -->", ["Draw 2.", "Score 5²."]),
    ("Score 2*3*4 or *n* or 2**3**4.", ["Score 2*3*4 or n or 2**3**4."]),
    ("Pass[^a] once. Go on.\n\n# End\n\n[^a]: Not last.", ["Pass once. [Not last.] Go on.", "# End"]),
    (
        "2. Miss.\n4. Hit.\n\nThen go on.\n\n1. Roll.\n1. Pay.",
        ["2. Miss.", "4. Hit.", "Then go on.", "1. Roll.", "2. Pay."],
    ),
    ("---\ntitle: Bay\n---\nPay 2 ![wood](w.png).", ["Pay 2 [wood]."]),
    ("---\n\nDeal five cards.\n\n---\n\nThen play.", ["Deal five cards.", "Then play."]),
]


@pytest.mark.parametrize(("source", "wanted"), HTML)
def test_html_is_read_as_a_browser_shows_it(lines, source, wanted):
    assert lines("a.html", source) == wanted


@pytest.mark.parametrize(("source", "wanted"), MARKDOWN)
def test_markdown_loses_no_word_and_keeps_no_dead_one(lines, source, wanted):
    assert lines("a.md", source) == wanted


def test_the_player_is_told_of_words_that_were_struck_out(opened):
    assert [len(opened("a.md", f"Draw {old}2 cards.").notes) for old in ("", "~~3~~")] == [0, 1]


def test_lines_that_are_only_bold_or_large_rank_by_size_under_true_headings(lines):
    rule = "<p>Roll both dice and move your boat that many spaces along the coast."
    source = f"<h1>Bay</h1><p><font size=5>Turns</font>{rule}<p><b>Storms</b>{rule}"
    assert [line for line in lines("a.html", source) if "#" in line] == ["# Bay", "## Turns", "### Storms"]


def test_a_table_that_lays_out_the_page_keeps_its_sections(lines):
    source = "<table><tr><td><h2>Setup</h2><p>Deal five.<td><h2>Play</h2><p>Roll.</table>"
    assert lines("a.html", source) == ["## Setup", "Deal five.", "## Play", "Roll."]


@pytest.mark.parametrize(("limit", "name"), [("CHARACTERS", "a.html"), ("CHARACTERS", "a.md"), ("TAGS", "a.html")])
def test_a_page_past_a_limit_is_refused_before_it_is_parsed(opened, monkeypatch, limit, name):
    monkeypatch.setattr(limits, limit, 100)
    assert opened(name, f"<script>{'x' * 500}</script>\n\n<img src='{'x' * 500}'>Deal five cards.").blocks
    monkeypatch.setattr(page, "read_html", lambda _: pytest.fail("it was parsed"))
    with pytest.raises(BookError, match="limit of 100"):
        opened(name, "<p>Deal five cards.</p>" * 60)
