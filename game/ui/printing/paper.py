"""A PDF being written: its paper, its type and its pages. Lengths are points, from the bottom left corner."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import cache
from typing import Any, BinaryIO, NamedTuple
from xml.sax.saxutils import escape

from reportlab.lib import pagesizes, textsplit
from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, Paragraph, Table
from reportlab.platypus import paragraph as paragraphs

from game import TITLE, fonts
from game.fonts import Face
from game.translation import tr

INCH = 72.0
MARGIN = 0.5 * INCH
"""Any home printer reaches this far."""
BLACK = "#111111"
GREY = "#666666"
PALE = "#BBBBBB"
WHITE = "#FFFFFF"
# These are the screen's colours, darkened to be read on white.
BLUE = "#0A7EA8"
RED = "#C42B1F"
GREEN = "#1B8643"
AMBER = "#A86A00"
PURPLE = "#8A2FA8"

# ReportLab keeps Japanese stops from starting a line, but not Chinese ones, and has no setting for them.
for _module in (textsplit, paragraphs):
    vars(_module)["ALL_CANNOT_START"] += "\uff0c\uff1a\uff1b\uff01\uff1f\u201d"


class Paper(Enum):
    A4 = pagesizes.A4
    LETTER = pagesizes.LETTER


@cache
def _registered(name: str) -> str:
    """Make the font known to ReportLab. The large ones are read only for a page that needs them."""
    pdfmetrics.registerFont(TTFont(name, fonts.font_file(name)))
    return name


def _own_font(face: Face) -> str:
    return _registered(fonts.FACES[face][0])


def _runs(words: str, face: Face) -> list[tuple[str, str]]:
    return [(part, _registered(name)) for part, name in fonts.runs(words, face)]


def text_width(words: str, face: Face, size: float) -> float:
    return sum(pdfmetrics.stringWidth(part, font, size) for part, font in _runs(words, face))


def _marked_up(words: str, face: Face) -> str:
    return "".join(f'<font name="{font}">{escape(part)}</font>' for part, font in _runs(words, face))


def paragraph(
    words: str, size: float = 10, face: Face = "body", colour: str = BLACK, *, lead: str = "", above: float = 0
) -> Paragraph:
    """A paragraph of plain text. `lead` goes before it, in bold."""
    style = ParagraphStyle(face, fontName=_own_font(face), fontSize=size, leading=size * 1.22)
    style.textColor, style.spaceBefore, style.spaceAfter = HexColor(colour), above, size * 0.3
    if fonts.is_wide(words):
        style.wordWrap = "CJK"
    opening = f"{_marked_up(lead, 'bold')} " if lead else ""
    return Paragraph(opening + _marked_up(words, face), style)


def table(header: Sequence[str], rows: Iterable[Sequence[str]], widths: Sequence[float]) -> Table:
    """A ruled table, whose header is repeated on each page."""
    cells = [
        [paragraph(cell, 8, "bold", GREY) for cell in header],
        *([paragraph(c, 9) for c in row] for row in rows),
    ]
    style: list[Any] = [
        ("LINEBELOW", (0, 0), (-1, -1), 0.3, HexColor(PALE)),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("FONTNAME", (0, 0), (-1, -1), _own_font("body")),
        *((f"{side}PADDING", (0, 0), (-1, -1), room) for side, room in (("LEFT", 0), ("TOP", 1.5), ("BOTTOM", 2))),
    ]
    return Table(cells, list(widths), style=style, repeatRows=1, hAlign="LEFT", splitInRow=1)


class Cutout(NamedTuple):
    """Something to cut out. `draw` has the origin at its bottom left corner."""

    width: float
    height: float
    draw: Callable[[], object]


class Printout:
    def __init__(self, file: BinaryIO, paper: Paper, title: str) -> None:
        self.title, (self.width, self.height) = title, paper.value
        # The stubs have the font's name as a number.
        font = _own_font("body")
        canvas = Canvas(file, paper.value, invariant=True, initialFontName=font)  # type: ignore[arg-type]
        self.canvas = canvas
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator(TITLE)
        # Left to itself, a print dialog shrinks each page to fit.
        canvas.setViewerPreference("PrintScaling", "None")
        self.room = self.width - 2 * MARGIN
        """The width between the margins."""

    def bookmark(self, title: str) -> None:
        self.canvas.bookmarkPage(title)
        self.canvas.addOutlineEntry(title, title)

    def pen(self, stroke: str = BLACK, width: float = 0.5, fill: str = WHITE, dash: Sequence[float] = ()) -> None:
        self.canvas.setStrokeColor(HexColor(stroke))
        self.canvas.setFillColor(HexColor(fill))
        self.canvas.setLineWidth(width)
        self.canvas.setDash(list(dash))

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float = 9,
        face: Face = "body",
        colour: str = BLACK,
        *,
        align: float = 0,
        fit: float = 0,
        halo: bool = False,
    ) -> None:
        """One line. `align` is the share of it that lies left of x. It shrinks to `fit`, and is then cut short."""
        words = " ".join(words.split())
        if fit and (width := text_width(words, face, size)) > fit:
            size = max(size * fit / width, min(size, 5))
            while len(words) > 1 and text_width(words, face, size) > fit + 0.01:
                words = f"{words[: min(len(words) - 2, 300)]}…"
        width = text_width(words, face, size)
        self.pen()
        if halo:
            self.canvas.roundRect(x - width * align - 2, y - size * 0.25, width + 4, size * 1.2, 2, 0, 1)
        self.canvas.setFillColor(HexColor(colour))
        line = self.canvas.beginText(x - width * align, y)
        for part, font in _runs(words, face):
            line.setFont(font, size)
            line.textOut(part)
        self.canvas.drawText(line)

    def end_page(self, section: str) -> None:
        """Write the foot of the page, and begin another."""
        self.text(f"{self.title} · {section}", MARGIN, MARGIN - 12, 8, colour=GREY, fit=self.room - INCH)
        number = tr("Page {number}", number=self.canvas.getPageNumber())
        self.text(number, self.width - MARGIN, MARGIN - 12, 8, colour=GREY, align=1)
        self.canvas.showPage()

    def flow(self, section: str, story: Iterable[Flowable]) -> None:
        """Set text and tables on as many pages as they need."""
        self.bookmark(section)
        waiting = list(story)
        while waiting:
            frame = Frame(MARGIN, MARGIN, self.room, self.height - 2 * MARGIN, 0, 0, 0, 0)
            while waiting:
                if not frame.add(waiting[0], self.canvas, trySplit=1):
                    if not (parts := frame.split(waiting[0], self.canvas)):
                        break
                    waiting[:1] = parts
                    if not frame.add(waiting[0], self.canvas, trySplit=1):
                        break
                del waiting[0]
            self.end_page(section)

    def arrange(self, section: str, note: str, cutouts: Iterable[Cutout], gap: float = 0) -> None:
        """Lay things out in rows, on as many pages as they need, under a line of instructions."""
        self.bookmark(section)
        top = self.height - MARGIN - 8
        x, y, tallest = MARGIN, top, 0.0

        def end_page() -> None:
            self.text(note, MARGIN, top + 8, 9, fit=self.room)
            self.end_page(section)

        for cutout in cutouts:
            if x + cutout.width > self.width - MARGIN + 0.01:
                x, y, tallest = MARGIN, y - tallest - gap, 0
            if y - cutout.height < MARGIN - 0.01:
                end_page()
                x, y, tallest = MARGIN, top, 0
            self.canvas.saveState()
            self.canvas.translate(x, y - cutout.height)
            cutout.draw()
            self.canvas.restoreState()
            x, tallest = x + cutout.width + gap, max(tallest, cutout.height)
        end_page()
