"""The dialog that copies a link to this deal, and takes a pasted link."""
