"""Squadrons: a battleship card game around Tyrone Newby's two-player movement rule.

Rule numbers such as 1.5 are the headings of docs/rules/squadrons.md.
"""
