"""Pictures, as PNG bytes. Drawing takes milliseconds, so call it in a thread."""
