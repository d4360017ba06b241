"""Holding one screen of the page to every size of phone, and to axe-core's rules."""

import os
from pathlib import Path

from tests.support.web.programs import axe_source

SIZES = [
    (320, 568, 1),
    (568, 320, 1),
    (640, 360, 1),
    (360, 640, 1.5),
    (640, 360, 1.5),
    (768, 1024, 1),
    (1024, 768, 2),
]
"""Width, height, and how much the reader has enlarged text."""

OUT_OF_VIEW = """selector => {
  const root = document.documentElement;
  const isCut = each => {
    const box = each.getBoundingClientRect();
    for (let outer = each.parentElement; outer !== document.body; outer = outer.parentElement) {
      const frame = outer.getBoundingClientRect();
      const clips = getComputedStyle(outer).overflowY !== 'visible';
      if (clips && (box.bottom > frame.bottom + 1 || box.top < frame.top - 1)) return true;
    }
    return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  };
  const spills = each => each.matches('.button') && each.scrollWidth > each.clientWidth + 1;
  const cut = [...document.querySelectorAll(selector)]
    .filter(each => each.getClientRects().length && (isCut(each) || spills(each)));
  const scrolls = root.scrollWidth > innerWidth
    || selector !== 'h1' && root.scrollHeight > innerHeight;
  return [...cut.map(each => each.textContent), ...scrolls ? ['the page scrolls'] : []];
}"""


async def check_layout(phone, name, in_view, *, least_board=0.0, sizes=SIZES):
    """`least_board` is a share of the screen's shorter side. With only `h1`, it may scroll down."""
    page, faults, own = phone.page, {}, phone.page.viewport_size
    await page.emulate_media(reduced_motion="reduce")
    await page.evaluate("document.fonts.ready")
    for width, height, text in sizes:
        await page.set_viewport_size({"width": width, "height": height})
        await _set_text(page, text)
        if folder := os.environ.get("SCREENSHOTS"):
            await page.screenshot(path=Path(folder, f"fit-{name}-{width}x{height}-{text}.png"))
        found = await page.evaluate(OUT_OF_VIEW, in_view)
        if least_board:
            side = (await phone(".tray").bounding_box())["width"]
            found += [f"a board of {side:.0f}px"] * (side < least_board * min(width, height))
        if found:
            faults[width, height, text] = found
    await page.set_viewport_size(own)
    await _set_text(page, 1)
    assert not faults, f"{name}: {faults}"


async def _set_text(page, scale):
    await page.evaluate(
        """async scale => {
          document.documentElement.style.fontSize = scale === 1 ? '' : `${100 * scale}%`;
          for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        }""",
        scale,
    )


async def check_access(phone, name):
    """Every rule in the light, and contrast in the dark too."""
    page, faults = phone.page, []
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(f"() => {{ {axe_source()} }}")
    for scheme, options in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
        await page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        faults += await page.evaluate(
            """async options => (await axe.run({ ...options, preload: false })).violations
              .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)""",
            options,
        )
    assert not faults, f"{name}: {faults}"
