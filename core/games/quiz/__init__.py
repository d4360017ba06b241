"""The quiz: one real word among made-up ones."""
