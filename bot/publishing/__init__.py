"""Which messages and rooms each table and league should have."""
