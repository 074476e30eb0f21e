import pytest


@pytest.fixture
def offline_page(browser):
    return browser.new_page(offline=True)
