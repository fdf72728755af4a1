"""The rest of a monster's stat block, beyond the AC, HP, saves and attacks of `rules.monsters`.

model       its details and its moves
catalogue   those of the SRD's monsters, each read when it is first asked for
using       what a move calls for, what it costs, and what a new turn gives back
harming     damage by type against resistances
describing  all of it in phrases
"""
