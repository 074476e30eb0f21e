"""Building a network from its configuration and stored weights."""

from collections.abc import Mapping
from typing import Any

from safetensors.torch import load

from affray.models.classifier import Classifier
from affray.models.config import ClassifierConfig, LocaliserConfig
from affray.models.localiser import Localiser

Network = Classifier | Localiser
NetworkConfig = ClassifierConfig | LocaliserConfig


def parse_network_config(architecture: Mapping[str, Any], *, is_localiser: bool) -> NetworkConfig:
    """Convert a card's `architecture`. Raise TypeError or ValueError if it is invalid."""
    fields: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in architecture.items()
    }
    return LocaliserConfig(**fields) if is_localiser else ClassifierConfig(**fields)


def create_network(
    config: NetworkConfig,
    weights: bytes | None = None,
    *,
    class_count: int = 1,
    pretrained: bool = False,
    strict: bool = True,
) -> Any:
    """Return the `Network` for `config`, in training mode.

    `weights` is the content of a safetensors file. Unless `strict`, it may omit layers, which stay
    random. `pretrained` downloads ImageNet weights. Only a localiser uses `class_count`.
    """
    network: Network
    if isinstance(config, LocaliserConfig):
        network = Localiser(config, class_count, pretrained=pretrained)
    else:
        network = Classifier(config, pretrained=pretrained)
    if weights is not None:
        network.load_state_dict(load(weights), strict=strict)
    return network
