"""Joining two words as people do: every splice is made, and a small linear ranker orders them."""
