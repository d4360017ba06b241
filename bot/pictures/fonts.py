"""The typeface of pictures and of the page. It comes in several files, each for some letters."""

FONTS = {
    "nunito-latin.woff2": ((0x0, 0xFF), (0x152, 0x153), (0x2000, 0x2215)),
    "nunito-latin-ext.woff2": ((0x100, 0x151), (0x154, 0x24F), (0x1E00, 0x1E9F)),
    "nunito-cyrillic.woff2": ((0x400, 0x45F), (0x490, 0x491)),
}
"""Each file in `data/fonts`, with the first and last code points of the ranges that it draws."""


def font_for(character: str) -> str:
    for name, ranges in FONTS.items():
        if any(first <= ord(character) <= last for first, last in ranges):
            return name
    return next(iter(FONTS))


def font_faces() -> str:
    """As CSS. A browser fetches a file only once it has a letter in one of its ranges to draw."""
    return "".join(
        f"@font-face {{ font-family: Nunito; font-weight: 800; font-display: swap;"
        f" src: url({name});"
        f" unicode-range: {', '.join(f'U+{first:X}-{last:X}' for first, last in ranges)}; }}\n"
        for name, ranges in FONTS.items()
    )
