"""How headwords are said: their elements, stress and sounds, by each language's table."""
