"""The board that most tests play on."""

# C A T S
# R E N O
# Qu I D L
# M P E B
BOARD = "CATS/RENO/QuIDL/MPEB"
