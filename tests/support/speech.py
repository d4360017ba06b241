"""Seeing which language the bot spoke, whatever the catalogues say."""

from gettext import NullTranslations

from core.i18n import SOURCE


class Tagging(NullTranslations):
    def __init__(self, name):
        super().__init__()
        self._pattern = "{}" if name == SOURCE else f"{name}‹{{}}›"

    def gettext(self, message):
        return self._pattern.format(message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)
