"""Handing things and water to another holder, seeing the loads first."""
