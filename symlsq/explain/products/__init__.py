"""How each inner product is written and worked out. Passages ask these, and never which one they have."""
