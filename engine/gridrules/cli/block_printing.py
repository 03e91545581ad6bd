"""A page of blocks, on the terminal."""

from gridrules.documents.terminal_writer import print_blocks

print_page = print_blocks
