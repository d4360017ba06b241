"""What a message is made of: text, pictures, buttons and pages."""
