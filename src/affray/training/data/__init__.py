"""The training cache, sampling, augmentation and datasets."""
