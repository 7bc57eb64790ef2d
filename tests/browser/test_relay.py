"""The relay does what other tests count on it to do."""

from playwright.sync_api import expect


def test_a_held_message_waits_for_its_release(visit):
    driver = visit("cutoff")
    driver.relay.hold().release("up")
    driver.slide("Cut-off").relay.wait_until_holding("down")
    assert "passes 13" not in driver.app.get_by_test_id("stMain").inner_text()
    driver.relay.release()
    driver.sees("passes 13")


def test_a_dropped_line_comes_back(visit):
    visit("cutoff").loses_the_line().reconnects().settled().slide("Cut-off").sees("passes 13")


def test_the_cloud_host_frames_the_app_and_mirrors_its_address(visit):
    driver = visit("cutoff", cloud=True, round_trip=200)
    assert "/~/+/cutoff" in driver.app.url
    expect(driver.app.get_by_role("button", name="Fork")).to_be_visible()
    expect(driver.page.get_by_role("button", name="Manage app")).to_be_visible()
    driver.slide("Cut-off").page.wait_for_url(f"{driver.address}/cutoff?*cutoff=13*")
