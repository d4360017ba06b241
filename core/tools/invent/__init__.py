"""Made-up words. A *model* draws strings; an *inventor* keeps the new and decent ones."""

from core.tools.invent.examples import parse_examples
from core.tools.invent.inventor import Inventor, Method, Style, inventor, trigram_inventor

__all__ = ["Inventor", "Method", "Style", "inventor", "parse_examples", "trigram_inventor"]
