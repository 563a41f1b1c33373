import pytest

from tests.making_books import word_of


def run(text, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(content, settings=""):
    return f"<w:p><w:pPr>{settings}</w:pPr>{content if content.startswith('<') else run(content)}</w:p>"


def style(name, settings, based_on=""):
    return f'<w:style w:styleId="{name}"><w:basedOn w:val="{based_on}"/>{settings}</w:style>'


def item(text, list_id=1, level=0):
    return paragraph(text, f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list_id}"/></w:numPr>')


def maths(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


STYLES = (
    style("Old", "<w:rPr><w:strike/></w:rPr>")
    + style("Older", "", "Old")
    + style("Chapter", '<w:pPr><w:outlineLvl w:val="0"/></w:pPr>')
    + style("berschrift2", '<w:name w:val="heading 2"/>')
)
BOX = f"<w:txbxContent>{paragraph('In a box.')}</w:txbxContent>"
BETWEEN = [
    (run("3", "<w:dstrike/>") + run("2", '<w:strike w:val="0"/>'), "2"),
    (run("3", '<w:rStyle w:val="Older"/>') + run("4", "<w:vanish/>") + run("2"), "2"),
    (f"<w:moveFrom>{run('3')}</w:moveFrom><w:moveTo>{run('2')}</w:moveTo>", "2"),
    (run("5") + run("2", '<w:vertAlign w:val="superscript"/>'), "5²"),
    (f"<w:fldSimple>{run('12')}</w:fldSimple>", "12"),
    (run("2") + run("\uf0b4", '<w:rFonts w:ascii="Symbol"/>') + run("3"), "2×3"),
    (f"<m:oMath><m:f><m:num>{maths('n+1')}</m:num><m:den>{maths(2)}</m:den></m:f></m:oMath>", "(n+1)/2"),
    (
        f"<m:oMath><m:sSup><m:e><m:d><m:e>{maths('n-1')}</m:e></m:d></m:e><m:sup>{maths(2)}</m:sup></m:sSup></m:oMath>",
        "(n-1)²",
    ),
    ('<w:r><w:drawing><wp:inline><wp:docPr descr="wood"/></wp:inline></w:drawing></w:r>', "[wood]"),
    (f"<mc:AlternateContent><mc:Choice/><mc:Fallback>{run('🎲')}</mc:Fallback></mc:AlternateContent>", "🎲"),
    (run("2") + '<w:r><w:commentReference w:id="0"/></w:r>', "2 [Comment: Now 3]"),
]


@pytest.mark.parametrize(("content", "wanted"), BETWEEN, ids=[wanted for _, wanted in BETWEEN])
def test_a_sentence_reads_as_word_shows_it(lines, content, wanted):
    comments = f'<w:comment w:id="0">{paragraph("Now 3")}</w:comment>'
    file = word_of(paragraph(run("Draw ") + content + run(" cards.")), styles=STYLES, comments=comments)
    assert lines("a.docx", file) == [f"Draw {wanted} cards."]


def test_a_text_box_is_read_once_and_a_footnote_follows_its_sentence(lines):
    forms = f"<mc:Choice><w:drawing>{BOX}</w:drawing></mc:Choice><mc:Fallback><w:pict>{BOX}</w:pict></mc:Fallback>"
    content = run("Pass") + '<w:r><w:footnoteReference w:id="1"/></w:r>' + run(" once. Go on.")
    body = paragraph(f"{content}<w:r><mc:AlternateContent>{forms}</mc:AlternateContent></w:r>")
    note = paragraph(run("Not last.") + run(" Draft.", "<w:vanish/>"))
    file = word_of(body, footnotes=f'<w:footnote w:id="1">{note}</w:footnote>')
    assert lines("a.docx", file) == ["Pass once. [Not last.] Go on.", "In a box."]


def test_a_list_resumes_restarts_and_counts_an_item_that_is_struck_out(lines):
    numbering = """<w:abstractNum w:abstractNumId="0">
        <w:lvl w:ilvl="0"><w:start w:val="1"/><w:lvlText w:val="%1."/></w:lvl>
        <w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerRoman"/><w:lvlText w:val="%1(%2)"/></w:lvl>
        </w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
        <w:num w:numId="2"><w:abstractNumId w:val="0"/>
        <w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>"""
    body = [item("Roll."), item("Two.", level=1), item("Six.", level=1), paragraph("So it goes.")]
    body += [item(run("Trade.", "<w:strike/>")), item("Pay."), item("Now.", level=1), item("Deal.", 2), item("Cut.", 2)]
    assert lines("a.docx", word_of("".join(body), numbering=numbering)) == [
        *("1. Roll.", "1(i) Two.", "1(ii) Six.", "So it goes.", "3. Pay.", "3(i) Now.", "1. Deal.", "2. Cut.")
    ]


def test_headings_have_their_levels_by_any_style_and_stand_under_the_title(lines):
    named = [("Bay", "Title"), ("Turns", "Chapter"), ("Storms", "berschrift2")]
    body = "".join(paragraph(text, f'<w:pStyle w:val="{name}"/>') for text, name in named)
    assert lines("a.docx", word_of(body, styles=STYLES)) == ["# Bay", "## Turns", "### Storms"]
