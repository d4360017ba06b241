"""A plain solver that shares no code with the product, to check it against."""


def touching(cell, width, height):
    row, column = divmod(cell, width)
    return [
        y * width + x
        for y in range(max(row - 1, 0), min(row + 2, height))
        for x in range(max(column - 1, 0), min(column + 2, width))
        if (y, x) != (row, column)
    ]


def all_paths(word, tiles, width, path=()):
    if not word:
        yield path
        return
    options = touching(path[-1], width, len(tiles) // width) if path else range(len(tiles))
    for cell in options:
        if cell not in path and word.startswith(tiles[cell]):
            yield from all_paths(word[len(tiles[cell]) :], tiles, width, (*path, cell))


def on_board(word, tiles, width):
    return next(all_paths(word, tiles, width), None) is not None


def words_on(tiles, width, words):
    return {word for word in words if on_board(word, tiles, width)}
