"""Links to the touch board, and a party's rooms."""
