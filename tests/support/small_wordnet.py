"""A few entries of our own, written in WordNet's file format."""

from collections import defaultdict

# A part of speech, the synonyms, a gloss, and how often the first synonym was tagged.
ENTRIES = [
    ("noun", "ethnic_slur", "a label for a usage", 0),
    ("noun", "goose", 'a honking water bird; "a goose crossed the road"', 3),
    ("noun", "saw", "a toothed cutting tool", 1),
    ("noun", "hop", "a small jump", 0),
    ("noun", "Bush", "a family name", 0),
    ("noun", "bush shrub", 'a low woody plant; bigger than a herb; "trim the shrub"', 0),
    ("noun", "fairy", "a tiny winged being", 0),
    ("noun", "fairy", "offensive term for someone", 0),
    ("noun", "frump", "a disparaging term for someone", 0),
    ("noun", "frog", "a person from elsewhere", -1),
    ("noun", "frog", "a pond animal", 0),
    ("noun", "dam", 'a Dyke across a river, to water an ass; "the dam is a dyke"', 0),
    ("noun", "dyke", "a wall of earth", 0),
    ("noun", "ass", "a small relative of the horse", 0),
    ("noun", "star", "the mark * as in **bold**, `code' or @everyone", 0),
    ("verb", "see", "take in with the eyes", 90),
    ("verb", "hope", "request and expect", 5),
    ("verb", "hop", "jump on one foot", 2),
    ("adj", "happy(a)", "glad", 0),
    ("adv", "soon", "before long", 0),
]
EXCEPTIONS = {"noun": "dikes dyke\ngeese goose\n", "verb": "saw see\n", "adj": "", "adv": ""}
HEADER = "  1 A header, as each real file has.  \n"


def write_wordnet(folder):
    files, counts = {}, []
    for digit, part in enumerate(EXCEPTIONS, 1):
        data, index = HEADER, defaultdict(list)
        for _, names, gloss, tagged in (entry for entry in ENTRIES if entry[0] == part):
            names = names.split()
            for name in names:
                index[name.lower().removesuffix("(a)")].append(f"{len(data):08}")
            if tagged > 0:
                counts.append(f"{names[0]}%{digit}:00:00:: 1 {tagged}\n")
            usage = f"001 ;u {len(HEADER):08} n 0000" if tagged < 0 else "000"
            listed = " ".join(f"{name} 0" for name in names)
            data += f"{len(data):08} 00 n {len(names):02x} {listed} {usage} | {gloss}  \n"
        lines = [f"{w} n {len(at)} 0 {len(at)} 0 {' '.join(at)}  \n" for w, at in index.items()]
        files[f"data.{part}"] = data
        files[f"index.{part}"] = HEADER + "".join(sorted(lines))
        files[f"{part}.exc"] = EXCEPTIONS[part]
    files["cntlist.rev"] = "".join(sorted(counts))
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    return folder
