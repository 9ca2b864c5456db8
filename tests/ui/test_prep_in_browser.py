"""The Prep page and the GR's screen, in a real browser."""

import pytest
from playwright.sync_api import expect

from knowledge import missions
from tests.ui.browser import app, chromium, click, open_page, say, settle

pytestmark = pytest.mark.xdist_group("browser")

PREMISE = "A lighthouse keeper has vanished from Gull Point. The mayor is secretly behind it."
TYPED = "Rope is $5 and <b>tar</b> is $2. ![x](/x.png)"


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    with app(tmp_path_factory.mktemp("home")) as url, chromium() as browser:
        yield lambda path: open_page(browser, f"{url}/{path}")


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).click()
    settle(page)


def download(page, name):
    with page.expect_download() as pending:
        page.get_by_role("button", name=name).click()
    return pending.value.path().read_text(encoding="utf-8")


def test_draft_edit_playtest_export_and_play(visit):
    page = visit("prep")
    page.get_by_role("textbox", name="Premise").fill(PREMISE)
    click(page, "Draft a mission")
    expect(page.get_by_text("no faults found")).to_be_visible()

    say(page, "move the second scene to the Bluebird Motel")
    click(page, "Discard")
    expect(page.get_by_text("Bluebird Motel")).to_have_count(0)
    say(page, "move the second scene to the Bluebird Motel")
    click(page, "Accept")
    expect(page.get_by_text("Scene 2: The Bluebird Motel")).to_be_visible()

    click(page, "Edit")
    page.get_by_role("dialog").get_by_role("textbox", name="premise").fill(TYPED)
    click(page, "Save the words")
    expect(page.locator(".copy blockquote").first).to_have_text(TYPED)

    scene = page.get_by_test_id("stExpander").filter(has_text="Scene 2: The Bluebird Motel").last
    scene.locator("summary").click()
    scene.get_by_role("button", name="Lock").click()
    expect(scene.get_by_role("button", name="Unlock")).to_be_visible()
    expect(scene.locator(".copy")).to_be_visible()

    choose(page, "Playtest")
    click(page, "Run the playtest")
    expect(page.get_by_role("heading", name="What they work out")).to_be_visible()
    expect(page.get_by_test_id("stGraphVizChart")).to_contain_text("Bluebird")

    choose(page, "Export")
    mission = missions.parse(download(page, "Mission file"), "draft.yaml")
    assert mission.premise == TYPED
    assert "secretly behind it" in download(page, "GR's copy to print")
    handout = download(page, "Handout to print")
    assert "&lt;b&gt;tar" in handout and "secretly" not in handout

    click(page, "Play this")
    expect(page.locator(".transcript")).to_contain_text("The lighthouse, Gull Point")
    assert not any("x.png" in url for url in page.requested)


def test_a_scene_for_four_players(visit):
    page = visit("table")
    for _ in range(2):
        click(page, "At random")
    click(page, "Run it")
    sheets = page.get_by_test_id("stSidebar").locator(".panel h3")
    expect(sheets).to_have_count(4)
    expect(page.locator(".aloud")).to_contain_text("photo booth")

    third = sheets.nth(2).inner_text()
    choose(page, third)
    click(page, "Wrench the booth door open")
    expect(page.locator(".call")).to_contain_text(third.split()[0])
    say(page, "/dice 6 6")
    click(page, "Roll", exact=True)
    expect(page.locator(".roll.won")).to_contain_text("6 + 6")

    click(page, "Open the envelope left on the booth")
    expect(page.locator(".clue-news")).to_be_visible()
    click(page, "Undo")
    expect(page.get_by_role("button", name="Open the envelope left on the booth")).to_be_visible()
    click(page, "+1")
    choose(page, "Clues")
    click(page, "Reveal")

    # Another evening.
    page = visit("table")
    click(page, "Continue")
    expect(page.locator(".clock")).to_contain_text("1 /")
    choose(page, "Clues")
    expect(page.get_by_role("button", name="Found")).to_have_count(1)
    choose(page, "Tools")
    page.get_by_text("A foe", exact=True).click()
    click(page, "Start the fight")
    expect(page.locator(".st-key-choice")).to_be_visible()
