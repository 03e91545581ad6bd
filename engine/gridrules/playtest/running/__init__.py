"""Plays batches of bots' games, on this computer or a cluster, and takes readings from each."""
