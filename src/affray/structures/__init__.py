"""The data types that all layers share. They need neither PyAV nor PyTorch."""
