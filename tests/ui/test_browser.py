"""The real app in a real browser. One server serves the whole module, and each test has its own campaign."""

import re

import pytest
from playwright.sync_api import expect

from agent import api
from knowledge import missions
from tests.scripted import Scripted, hang
from tests.ui.browser import PHONE, app, chromium, click, open_page, say, settle, terminal
from ui.app import play, shell

pytestmark = pytest.mark.xdist_group("browser")

# The addresses are reserved names that belong to nobody.
HOSTILE = (
    "<img src=//x.invalid/a onerror=alert(1)> ![i](http://x.invalid/b) **$5 and $2** :smile: :material/home: "
    ":red[hot] www.x.invalid a@x.invalid -> -- `x` &amp; \\n"
)
FITS = "(m => m.scrollWidth <= m.clientWidth)(document.querySelector('.stMain'))"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    with app(folder) as url, chromium() as browser:
        yield folder, url, browser


@pytest.fixture
def visit(served, monkeypatch):
    folder, url, browser = served
    monkeypatch.setenv("GAMERUNNER_HOME", str(folder))
    pages = []

    def opened(path="", **options):
        pages.append(open_page(browser, url + path, **options))
        return pages[-1]

    yield opened
    for page in pages:
        assert [asked for asked in page.requested if not asked.startswith((url, "data:", "blob:"))] == []
        page.close()


def test_a_failed_roll_is_rerolled_and_a_refresh_finds_the_same_dice(visit):
    page = visit()
    click(page, "Play RADS")
    click(page, "Wrench the booth door open")
    expect(page.locator(".call .odds")).to_be_in_viewport()
    say(page, "/dice 1 2")
    expect(page.locator(".transcript")).to_contain_text("1, 2")
    page.get_by_role("button", name="Roll", exact=True).dblclick(delay=150)
    expect(page.locator(".roll.lost .die")).to_have_text(["1", "2"])
    page.locator(".roll summary").click()
    expect(page.locator(".roll .passage")).to_be_visible()
    expect(page.locator(".glance")).to_contain_text("Energy 24/24")

    page.get_by_placeholder("optional").fill("I put my shoulder into it")
    click(page, "Reroll (")
    expect(page.locator(".die")).to_have_count(4)
    expect(page.locator(".transcript")).to_contain_text("I put my shoulder into it")
    dice = page.locator(".die").all_text_contents()
    page.reload()
    expect(page.locator(".die")).to_have_text(dice)


def test_a_line_typed_during_a_turn_is_kept_and_stop_keeps_the_dice(visit):
    campaign = api.new_campaign("Slow", "rads")
    for line in ("Wrench the booth door open", "/dice 6 6"):
        campaign.play(line)
    with Scripted(default=hang("Sleet ticks on the roof. ", "And")) as server:
        page = visit("/model")
        page.get_by_text("At a server").click()
        page.get_by_label("Model name").fill("slow")
        page.get_by_label("Server address").fill(server.url)
        click(page, "Use this")
        expect(page.locator(".badge")).to_contain_text("slow")
        try:
            table = visit("/?campaign=Slow")
            table.get_by_role("button", name="Roll", exact=True).click()
            expect(table.get_by_text("Sleet ticks on the roof.")).to_be_visible()
            box = table.get_by_test_id("stChatInputTextArea")
            box.fill("I wave")
            box.press("Enter")
            expect(table.get_by_text("Not sent yet")).to_be_visible()
            click(table, "Stop")
            expect(box).to_have_value("I wave")
            expect(table.locator(".die")).to_have_text(["6", "6"])
            expect(table.locator(".turn").last).to_contain_text(campaign.turns(1)[0].narration)

            box.fill("I vault the barrier")
            box.press("Enter")
            expect(table.get_by_text("Weighing it up")).to_be_visible()
            table.keyboard.press("Escape")
            expect(box).to_have_value("I vault the barrier")
            assert campaign.turns(1)[0].line == "/roll"
            expect(table.locator(".badge")).to_contain_text(re.compile(r"[1-9][\d,]* tokens used"))
        finally:
            page.get_by_text("No model", exact=True).click()
            settle(page)
            click(page, "Use this")
            expect(page.locator(".badge")).to_contain_text("No model")


def test_hostile_text_stays_text(visit):
    mission = missions.starter("rads")
    scene = mission.scenes[mission.start]
    obstacles = {key: one.but(action=HOSTILE, stakes=HOSTILE) for key, one in scene.obstacles.items()}
    scenes = mission.scenes | {
        mission.start: scene.but(text=HOSTILE, title=HOSTILE[:60], obstacles=obstacles)
    }
    party = [{"name": HOSTILE[:40]}, {"name": HOSTILE[41:100]}]
    campaign = api.new_campaign("<b>$x$</b>", "rads", mission=mission.but(scenes=scenes), party=party)
    campaign.save.narrate(campaign.turns(1)[0], f"The model says {HOSTILE}")
    page = visit("/campaigns", viewport=PHONE, scheme="dark")
    page.locator(".stHorizontalBlock", has_text="<b>$x$</b>").get_by_role("button", name="Open").click()
    idea = page.locator(".st-key-ideas button", has_text="onerror").first
    assert idea.inner_text().replace("\u2060", "") == HOSTILE
    idea.click()
    expect(page.locator(".call")).to_contain_text(HOSTILE)
    expect(page.locator(".said")).to_have_text(HOSTILE)
    expect(page.locator(".turn").first).to_contain_text(f"The model says {HOSTILE}")
    expect(page.locator(".scene").last).to_contain_text(HOSTILE)
    settle(page)
    assert page.locator("[data-testid=stMain] :is(img, a, .katex, code, strong)").count() == 0
    assert page.evaluate(FITS)


def test_a_stale_tab_is_refused_and_catches_up(visit):
    api.new_campaign("Tabs", "rads").play("Wrench the booth door open")
    first, second = visit("/?campaign=Tabs"), visit("/?campaign=Tabs")
    click(first, "Roll", exact=True)
    expect(first.locator(".die")).to_have_count(2)
    click(second, "Roll", exact=True)
    expect(second.locator(".notice.error")).to_be_visible()
    expect(second.locator(".die")).to_have_text(first.locator(".die").all_text_contents())
    assert [turn.line for turn in api.open_campaign("Tabs").turns()].count("/roll") == 1


def test_the_app_catches_up_with_the_terminal(visit, served):
    api.new_campaign("Both", "rads").play("Wrench the booth door open")
    page = visit("/?campaign=Both")
    terminal(served[0], "play", "Both", given="/dice 5 6\n/roll\n")
    click(page, "Roll", exact=True)
    expect(page.locator(".notice.error")).to_be_visible()
    expect(page.locator(".die")).to_have_text(["5", "6"])


def test_the_keyboard_alone_starts_a_game_and_rolls(visit):
    def reach(name):
        for _ in range(40):
            if page.evaluate("document.activeElement.innerText").strip() == name:
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        pytest.fail(f"{name} cannot be reached.")

    page = visit()
    reach("Play RADS")
    expect(page.locator(".st-key-ideas button").first).to_be_focused()
    reach("Wrench the booth door open")
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".roll .die")).to_have_count(2)


def test_earlier_turns_appear_above_without_moving_the_page(visit):
    campaign = api.new_campaign("Long", "rads")
    for n in range(play.TURNS_SHOWN + play.TURNS_MORE + 5):
        campaign.play(f"/tone tone{n}")
    page = visit("/?campaign=Long")
    expect(page.locator(".turn")).to_have_count(play.TURNS_SHOWN)
    first = page.locator(".turn").first.inner_text()
    click(page, "Earlier turns")
    expect(page.locator(".turn")).to_have_count(play.TURNS_SHOWN + play.TURNS_MORE)
    expect(page.locator(".turn").nth(play.TURNS_MORE)).to_have_text(first, use_inner_text=True)
    expect(page.locator(".turn").nth(play.TURNS_MORE)).to_be_in_viewport(timeout=5000)


def test_a_campaign_is_exported_and_imported(visit, tmp_path):
    line = api.new_campaign("Travelling", "rads").play("Wrench the booth door open").turn.line
    page = visit("/campaigns")
    page.locator(".stHorizontalBlock", has_text="Travelling").get_by_role("button", name="More").click()
    with page.expect_download() as pending:
        click(page, "Export the campaign file")
    pending.value.save_as(file := tmp_path / pending.value.suggested_filename)
    page.keyboard.press("Escape")
    click(page, "Import")
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("heading", name="Travelling 2")).to_be_visible()
    assert api.open_campaign("Travelling 2").turns(1)[0].line == line


def test_every_page_fits_a_phone(visit):
    page = visit(viewport=PHONE)
    home = page.url
    for path in ("?new=rads", *list(shell.PAGES)[1:]):
        page.goto(home + path)
        page.locator("h1").wait_for()
        settle(page)
        assert page.evaluate(FITS), path
