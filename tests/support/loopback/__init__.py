"""A Discord on 127.0.0.1, and tests that run the installed bot against it as a process."""
