"""The browser's side: DOM events become messages, and scenes and effects become DOM calls."""
