"""Draws game views and league data as images, each with alt text, using translated labels."""
