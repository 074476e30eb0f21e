"""A key-value memory of the windows that were reviewed at one site."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

SHARPNESS = 16.0
"""The similarity kernel's decay rate. With a lower one, stored false alarms suppress fights."""


class SiteMemory(nn.Module):
    """Computes an offset to a group's logit: the sum of `values`, weighted by key similarity.

    A group's embedding is the spatial mean of the head's features, so a fight in front of a stored
    false alarm has a different embedding.
    """

    # The attribute names are tensor keys of released models.
    centre: Tensor
    whitening: Tensor
    keys: Tensor
    near: Tensor
    """For each key, the cosine at which the similarity reaches 1."""
    values: Tensor

    def __init__(self, width: int, key_count: int) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(width))
        self.register_buffer("whitening", torch.eye(width))
        self.register_buffer("keys", torch.zeros(key_count, width))
        self.register_buffer("near", torch.ones(key_count))
        self.register_buffer("values", torch.zeros(key_count))

    def forward(self, embeddings: Tensor) -> Tensor:
        """Return the logit offsets [...] for `embeddings` [..., width]."""
        return (self.compute_similarity(embeddings) * self.values).sum(-1)

    def whiten_embeddings(self, embeddings: Tensor) -> Tensor:
        return F.normalize((embeddings - self.centre) @ self.whitening, dim=-1)

    def compute_similarity(self, embeddings: Tensor) -> Tensor:
        """Return [..., key_count], from 0 to 1, for `embeddings` [..., width]."""
        cosines = self.whiten_embeddings(embeddings) @ self.keys.T
        return (SHARPNESS * (cosines - self.near)).clamp(max=0).exp()
