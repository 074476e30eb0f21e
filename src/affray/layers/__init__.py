"""Neural network layers, one for each idea in the papers."""
