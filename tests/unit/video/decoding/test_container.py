import pytest

from affray.errors import AffrayError
from affray.video.decoding.container import check_hardware


def test_check_hardware_device_with_separate_decoder_is_not_offered():
    with pytest.raises(AffrayError, match=r"Choose from: (?!.*qsv)"):
        check_hardware("qsv")
