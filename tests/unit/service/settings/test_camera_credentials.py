import pytest

from affray.service.settings.camera import CameraSettings


def test_add_credentials_64_symbol_password_fits_rtsp_limit():
    camera = CameraSettings(url="rtsp://127.0.0.1/a", username="viewer", password="!$&*" * 16)
    assert "!$&*" * 16 in camera.add_credentials(camera.url).get_secret_value()
    with pytest.raises(ValueError, match="RTSP allows 127"):
        CameraSettings(url="rtsp://127.0.0.1/a", username="viewer", password="#" * 64)
