"""Sheets and the party, laid out for paper."""
