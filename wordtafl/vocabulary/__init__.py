"""Word lists: read from what people type and save, and carried in links."""
