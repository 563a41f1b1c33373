"""Small rulebooks of a made-up game, in every format. The benchmarks use these too."""

import html
import io
import random
import textwrap
import zipfile
from collections.abc import Iterable, Sequence

Sections = Sequence[tuple[str, Sequence[str]]]
Placed = tuple[float, float, float, str]
"""How far across and down a line's start is, its size, and its text."""

_SPACES = {
    "w": "wordprocessingml/2006/main",
    "m": "officeDocument/2006/math",
    "wp": "drawingml/2006/wordprocessingDrawing",
    "mc": "markup-compatibility/2006",
}
RULES: Sections = [
    (
        "Setting Up",
        [
            "Lay the harbour board in the middle of the table. Each player takes a boat and £14 from the bank.",
            "Shuffle the cargo cards and deal six to each player. The youngest player takes the first turn.",
        ],
    ),
    (
        "Sailing",
        [
            "On your turn, roll the die and sail your boat that many buoys clockwise. Two boats may never share a "
            "buoy, so stop just behind one that is in your way.",
            "A boat that enters the whirlpool loses one crate of its owner’s choice.",
        ],
    ),
    (
        "Lanterns",
        [
            "A lantern costs three coins at any lighthouse. You may carry at most two lanterns.",
            "In fog, a boat without a burning lantern must stay where it is.",
        ],
    ),
    (
        "Ending the Game",
        [
            "The game ends when the last crate has been delivered. The richest captain wins.",
            "If there is a tie, the captain with more lanterns is the winner.",
        ],
    ),
]
SENTENCES = [f"{each.rstrip('.')}." for _, texts in RULES for text in texts for each in text.split(". ")]


def plain(sections: Sections = RULES) -> str:
    return "\n\n".join(each for title, texts in sections for each in (title, *texts)) + "\n"


def markdown(sections: Sections = RULES) -> str:
    return "\n\n".join(each for title, texts in sections for each in (f"## {title}", *texts)) + "\n"


def web_page(sections: Sections = RULES) -> str:
    body = "\n".join(
        f"<h2>{html.escape(title, False)}</h2>" + "".join(f"\n<p>{html.escape(text, False)}</p>" for text in texts)
        for title, texts in sections
    )
    return f'<!doctype html>\n<meta charset="utf-8"><title>Rules</title>\n<nav>Home</nav>\n{body}\n'


def word(sections: Sections = RULES) -> bytes:
    def paragraph(text: str, style: str = "") -> str:
        styled = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' * bool(style)
        return f"<w:p>{styled}<w:r><w:t>{html.escape(text)}</w:t></w:r></w:p>"

    body = "".join(paragraph(title, "Heading1") + "".join(map(paragraph, texts)) for title, texts in sections)
    return word_of(body)


def word_of(body: str, **parts: str) -> bytes:
    """A Word file with this XML in its body, and in parts such as `styles` and `numbering`."""
    spaces = " ".join(f'xmlns:{short}="http://schemas.openxmlformats.org/{name}"' for short, name in _SPACES.items())
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in {"document": f"<w:body>{body}</w:body>", **parts}.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {spaces}>{content}</w:{name}>")
    return file.getvalue()


def column(sections: Sections, across: float = 40, down: float = 80, width: int = 44) -> list[Placed]:
    lines: list[Placed] = []
    for title, texts in sections:
        lines.append((across, down := down + 12, 15, title))
        for text in texts:
            down += 8
            lines += [(across, down := down + 12, 10, line) for line in textwrap.wrap(text, width)]
        down += 16
    return lines


def pdf_of(pages: Iterable[Iterable[Placed]], extra: str = "") -> bytes:
    """Pages of 520 by 640 points, with lines drawn in the order given. `extra` goes in each page's dictionary."""
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for lines in pages:
        drawn = "".join(
            f"BT /F {size} Tf {across} {640 - down} Td <{text.encode('cp1252').hex()}> Tj ET\n"
            for across, down, size, text in lines
        )
        objects.append(f"<</Length {len(drawn)}>>\nstream\n{drawn}endstream")
        page = f"/Type/Page/Parent 2 0 R/MediaBox[0 0 520 640]/Resources<</Font<</F 3 0 R>>>>{extra}"
        objects.append(f"<<{page}/Contents {len(objects)} 0 R>>")
    kids = [f"{number} 0 R" for number in range(5, len(objects) + 1, 2)]
    objects[1] = f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>"
    return pdf_of_objects(objects)


def pdf_of_objects(objects: Sequence[str]) -> bytes:
    """A PDF of these objects, numbered from 1. The first is its catalogue."""
    body, places = "%PDF-1.4\n", ""
    for number, each in enumerate(objects, 1):
        places += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{places}"
    return f"{body}{table}trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n".encode()


def pdf(sections: Sections = RULES) -> bytes:
    """Two sections to a page, side by side."""
    pairs = (sections[at : at + 2] for at in range(0, len(sections), 2))
    return pdf_of(column(pair[:1]) + column(pair[1:], across=280) for pair in pairs)


def scan(original: bytes) -> bytes:
    """The same pages as pictures."""
    import pypdfium2

    first, *rest = (page.render(scale=2).to_pil() for page in pypdfium2.PdfDocument(original))
    first.save(file := io.BytesIO(), "PDF", resolution=144, save_all=True, append_images=rest)
    return file.getvalue()


def long_pdf(pages: int, sentences: Sequence[str], seed: int = 0) -> bytes:
    """About 500 words to a page, drawn at random from `sentences`."""
    draw = random.Random(seed)

    def section(number: int) -> tuple[str, list[str]]:
        texts = [textwrap.shorten(" ".join(draw.choices(sentences, k=9)), 400, placeholder=".") for _ in range(4)]
        return f"{draw.choice(sentences).split()[1].strip(',').title()} Rules {number}", texts

    return pdf([section(number) for number in range(2 * pages)])


FILES = {
    "lantern-bay.pdf": pdf,
    "lantern-bay.docx": word,
    "lantern-bay.html": lambda: web_page().encode(),
    "lantern-bay.md": lambda: markdown().encode(),
    "lantern-bay.txt": lambda: plain().encode(),
}
