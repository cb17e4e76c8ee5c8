"""One reader and one printer for the address of the page, and for anything pasted."""
