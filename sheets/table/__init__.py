"""The party as a whole: its page, loans, history, reference and demo."""
