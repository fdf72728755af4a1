"""Everything that changes a number or a roll, whatever gave it.

model       what an effect is          formula     its values
terms       its targets and facts      reading     as plain data, checked
catalogue   those of `data/effects`    gathering   those that a character has
applying    what they do to a number or a roll     costs       paying for one
running     whom one reaches once started, and what ends it
describing  one in plain words
"""
