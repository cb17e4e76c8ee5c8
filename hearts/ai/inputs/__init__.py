"""What the networks are shown: sparse binary inputs, with seats counted from the one to move.

`blocks` names the inputs. A position is first reduced to a few `keys`, each an integer that holds
one aspect of it, such as one suit, as `packing` lays out. `expansion` turns a key into inputs.
Keys recur all through a search, so the first layer's sum for each is computed once. `outputs`
names what comes out, and `variants` what the other games add.
The trainer compiles these functions too.
"""
