"""Joining two words as people do: every splice is made, and two small linear models choose."""
