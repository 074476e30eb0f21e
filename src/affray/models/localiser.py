"""The two-branch localiser of Long et al. (2024): motion and appearance, fused, to boxes."""

from collections.abc import Sequence
from typing import NamedTuple

from torch import Tensor, nn

from affray.layers.aspp import ASPP
from affray.layers.box_head import BoxHead, BoxPredictions
from affray.layers.cfam import CFAM, ConcatFusion
from affray.models.config import LocaliserConfig
from affray.models.darknet import CSPDarkNetTiny
from affray.models.i3d import I3D, create_inception_2d

_SCORE_EPSILON = 1e-6


class LocaliserOutput(NamedTuple):
    """A whole clip is one step, whose key frame is the clip's last frame."""

    logits: Tensor
    """[B, 1] the logit of the highest box score."""
    cells: Tensor
    """[B, 1, h, w] the logit of each cell's box score."""
    boxes: Tensor
    """[B, 1, h * w, 4 + class_count]"""
    box_predictions: BoxPredictions
    """The input of the loss."""
    state: Sequence[Tensor] = ()


class Localiser(nn.Module):
    def __init__(
        self, config: LocaliserConfig, class_count: int, *, pretrained: bool = False
    ) -> None:
        """If `pretrained`, download ImageNet weights for I3D. They exist only at full width."""
        super().__init__()
        self.config = config
        self.motion = I3D(config)
        self.appearance = CSPDarkNetTiny(config)
        self.pyramid = ASPP(self.appearance.channels) if config.aspp else nn.Identity()
        width = config.scale_channels(512)
        fusion_type = CFAM if config.cfam else ConcatFusion
        self.fusion = fusion_type(self.motion.channels, self.appearance.channels, width)
        self.head = BoxHead(width, class_count)
        if pretrained and config.is_full_width:
            self.motion.inflate_weights(create_inception_2d(pretrained=True))

    def forward(self, groups: Tensor) -> LocaliserOutput:
        """Predict boxes from `groups` [B, T, 3, H, W, 3]: clips of 3T RGB frames, 0 to 255."""
        clip = (groups.flatten(1, 2).float() / 127.5 - 1).permute(0, 4, 1, 2, 3)
        appearance = self.pyramid(self.appearance(clip[:, :, -1]))
        predictions: BoxPredictions = self.head(self.fusion(self.motion(clip), appearance))
        boxes = predictions.decode_boxes()[:, None]
        scores = boxes[..., 4:].amax(-1).clamp(_SCORE_EPSILON, 1 - _SCORE_EPSILON)
        cells = scores.log() - (1 - scores).log()
        grid_shape = predictions.objectness.shape[1:]
        return LocaliserOutput(cells.amax(-1), cells.unflatten(-1, grid_shape), boxes, predictions)
