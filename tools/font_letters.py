"""Lists each font's letters in fonts/letters/: `uv run python -m tools.font_letters`."""

from reportlab.pdfbase.ttfonts import TTFontFile

from game import fonts


def letters_in(name: str) -> str:
    glyphs = TTFontFile(str(fonts.font_file(name))).charToGlyph
    return "".join(
        chr(code) for code in sorted(glyphs) if glyphs[code] and (chr(code).isprintable() or code == 0xA0)
    )


if __name__ == "__main__":
    for each in fonts.ALL:
        fonts.letters_file(each).parent.mkdir(exist_ok=True)
        fonts.letters_file(each).write_bytes(letters_in(each).encode())
