"""Getting a card to Discord, as an answer or through the outbox."""
