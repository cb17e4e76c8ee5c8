"""DOM events in, rendering out. Only `browser` imports the JavaScript side."""
