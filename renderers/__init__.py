"""A view, names and translated labels in; image bytes and their text equivalent out."""
