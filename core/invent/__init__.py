"""Made-up words. A *model* draws strings; an *inventor* keeps the new and decent ones."""

from core.invent.inventor import Inventor, Method, inventor, trigram_inventor

__all__ = ["Inventor", "Method", "inventor", "trigram_inventor"]
