"""The wording duel: trade closely greater words until one player cannot move."""
