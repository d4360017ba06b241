"""Building a language's pack from its recipe, a Hunspell dictionary and word frequencies.

spelling  a word as it is written: `Straße`
word      its tiles: `strasse`
family    the spellings that one entry of the dictionary gives
zipf      a frequency: 3 is once in a million words, and each step is ten times as often
"""
