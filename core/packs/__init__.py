"""A language's pack: the file on the host that holds its words, their indexes and its dice."""
