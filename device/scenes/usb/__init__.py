"""The scene that learns what new USB buttons mean."""
