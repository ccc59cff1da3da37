"""The season's page in real browsers, on a phone and on a desktop."""

import math
import shutil
from pathlib import Path

import pytest

from robotturn.formats.orders_file import read_orders_file
from robotturn.game.orders import targets
from tests.helpers import SAMPLES, edit, run, sweep

api = pytest.importorskip("playwright.sync_api")
expect = api.expect

PROGRAMS = {
    "chromium": shutil.which("chromium") or shutil.which("chromium-browser"),
    "firefox": shutil.which("firefox-esr") or shutil.which("firefox"),
}
PHONE, SIDEWAYS, DESKTOP = (375, 667), (667, 375), (1366, 800)
NASTY = "</script><img src=x onerror=alert(1)><!-- data -->"


@pytest.fixture(scope="module", params=sweep(PROGRAMS))
def browser(request):
    if not (program := PROGRAMS[request.param]):
        pytest.skip(f"{request.param} is not installed")
    channel = "moz-firefox" if request.param == "firefox" else None
    with api.sync_playwright() as playwright:
        launched = playwright[request.param].launch(executable_path=program, channel=channel)
        yield launched
        launched.close()


@pytest.fixture(scope="module")
def season(long_game, tmp_path_factory):
    path = tmp_path_factory.mktemp("season") / "season.html"
    run("history", long_game, "--all", "-o", path)
    return path


@pytest.fixture(scope="module")
def tab(browser):
    """Opening one costs more than most tests do."""
    return browser.new_page()


@pytest.fixture
def visit(browser, tab):
    errors = []

    def note(error):
        errors.append(error)

    def visit(path, size=PHONE, turn=5, **options):
        viewport = {"width": size[0], "height": size[1]}
        page = browser.new_page(viewport=viewport, **options) if options else tab
        page.set_viewport_size(viewport)
        page.on("pageerror", note)
        page.goto(f"{Path(path).resolve().as_uri()}#turn-{turn}")
        return page

    yield visit
    tab.mouse.move(0, 0)
    tab.goto("about:blank")
    tab.remove_listener("pageerror", note)
    for context in browser.contexts:
        if context is not tab.context:
            context.close()
    assert not errors


def only_in_chromium(browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("only Chromium can be made to feign this")


def box(page, selector):
    found = page.locator(selector).first.evaluate("node => node.getBoundingClientRect().toJSON()")
    return found["left"], found["top"], found["right"], found["bottom"]


def middle(page, selector):
    left, top, right, bottom = box(page, selector)
    return (left + right) / 2, (top + bottom) / 2


def at_rest(page):
    """What the map shows, once it has stopped gliding."""
    before, view = None, page.locator("#map").get_attribute("viewBox")
    while view != before:
        page.wait_for_timeout(300)
        before, view = view, page.locator("#map").get_attribute("viewBox")
    return [float(figure) for figure in view.split()]


def chosen(page):
    return int(page.locator("#details h2").inner_text().split()[1])


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS, DESKTOP])
def test_the_turn_the_map_and_the_story_are_seen_together(visit, season, size):
    page = visit(season, size)
    for selector in ("#turn", "#slider", "#map", "#story > ul > li"):
        left, top, right, bottom = box(page, selector)
        assert 0 <= left < right <= size[0] and 0 <= top < bottom <= size[1] + 0.5
    assert page.evaluate("document.documentElement.scrollHeight") <= size[1]
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]


def test_what_is_out_of_sight_has_a_sign_and_each_turn_starts_at_its_top(visit, season):
    page = visit(season)
    more = page.locator("#story-pane .more")
    expect(more).to_be_visible()
    page.locator("#story-pane .scroller").evaluate("node => node.scrollTo(0, 1e6)")
    expect(more).to_be_hidden()
    page.click("#forth")
    expect(more).to_be_visible()
    expect(page.locator("#story > ul > li").first).to_be_in_viewport()


def test_every_number_is_drawn_in_its_own_province(visit, season):
    page = visit(season, DESKTOP)
    under = """texts => texts.map(text => {
        const { left, top, width, height } = text.getBoundingClientRect();
        const region = document.elementFromPoint(left + width / 2, top + height / 2);
        return [text.textContent, region.dataset.number];
    })"""
    pairs = page.locator("#over .number").evaluate_all(under)
    assert len(pairs) == 60 and all(written == region for written, region in pairs)


def test_it_zooms_to_the_chosen_province_and_can_be_dragged(visit, season):
    page = visit(season)
    whole = at_rest(page)
    page.mouse.click(*middle(page, "#label-29 .number"))
    close = at_rest(page)
    _, top, _, bottom = box(page, "#label-29 .number")
    assert chosen(page) == 29 and bottom - top > 14
    x, y = middle(page, "#map")
    assert math.dist(middle(page, "#label-29"), (x, y)) < 20
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 90, y, steps=4)
    page.mouse.up()
    assert at_rest(page)[0] > close[0] + 100 and chosen(page) == 29
    page.click("#whole")
    assert at_rest(page) == pytest.approx(whole)


def test_fingers_pinch_and_pan(browser, visit, season):
    only_in_chromium(browser)
    page = visit(season, has_touch=True, is_mobile=True)
    screen, (x, y) = page.context.new_cdp_session(page), middle(page, "#map")

    def stroke(*places):
        for kind, xs in zip(("touchStart", "touchMove", "touchEnd"), (*places, ()), strict=True):
            fingers = [{"x": x + across, "y": y} for across in xs]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        return at_rest(page)

    whole = at_rest(page)
    close = stroke((-30, 30), (-90, 90))
    assert close[2] == pytest.approx(whole[2] / 3, rel=0.05)
    assert stroke((60,), (-60,))[0] > close[0] + 100
    expect(page.locator("#details")).to_be_empty()
    page.tap("#whole")
    at_rest(page)
    page.touchscreen.tap(*middle(page, "#label-29 .number"))
    expect(page.locator("#details")).to_contain_text("Province 29")


def test_the_map_is_one_stop_for_tab_and_arrows_move_between_neighbours(visit, season):
    page = visit(season, DESKTOP)
    page.focus("#slider")
    page.keyboard.press("Tab")
    expect(page.locator("#map")).to_be_focused()
    expect(page.locator("#details")).to_be_empty()
    page.keyboard.press("ArrowUp")
    for key, axis, sign in (("Right", 0, 1), ("Down", 1, 1), ("Left", 0, -1), ("Up", 1, -1)):
        here = chosen(page)
        neighbours = page.locator("#details .chips").first.locator("button").all_inner_texts()
        page.keyboard.press(f"Arrow{key}")
        at_rest(page)
        ends = [middle(page, f"#province-{number}")[axis] for number in (here, chosen(page))]
        assert str(chosen(page)) in neighbours and (ends[1] - ends[0]) * sign > 0
    page.keyboard.press("PageDown")
    expect(page.locator("#turn")).to_contain_text("Turn 6")
    page.keyboard.press("Escape")
    expect(page.locator("#details")).to_be_empty()
    page.keyboard.press("Tab")
    expect(page.locator("#closer")).to_be_focused()


def test_going_through_the_turns(visit, season):
    page = visit(season, turn=99)
    turn = page.locator("#turn")
    expect(page.locator("#notice")).to_have_text("There is no turn 99 here. This is turn 7.")
    expect(turn).to_have_text("Turn 7 not played")
    page.keyboard.press("ArrowLeft")
    assert (turn.text_content(), page.evaluate("location.hash")) == ("Turn 6 of 7", "#turn-6")
    page.locator("#slider").fill("0")
    page.select_option("#find", label="29")
    page.click("#play")
    expect(turn).not_to_contain_text("Turn 1")
    page.locator("#details a").first.dispatch_event("click")
    expect(page.locator("#play")).to_have_text("Play")
    expect(turn).to_contain_text("Turn 1")


def test_provinces_and_robots_are_told_and_names_stay_text(visit, folder):
    shutil.copytree(SAMPLES / "game", "game")
    edit("game/thaw-002.yaml", "\n  1: {", f"\n  1: {{name: '{NASTY}', ")
    edit("game/thaw-004.yaml", "game: thaw", f"game: '{NASTY}'")
    run("history", "game/thaw-004.yaml", "-o", "s.html")
    page = visit("s.html", turn=2)
    details = page.locator("#details")
    page.mouse.click(*middle(page, "#label-1 .number"))
    for text in (NASTY, "Turn 1: Neutral at the start.", "Turn 2: Red took it."):
        expect(details).to_contain_text(text)
    page.click("#forth")
    page.get_by_role("button", name="Key").click()
    page.locator("#key").get_by_role("button", name="Green").press("Enter")
    expect(details.locator("li").first).to_contain_text("Attacks 16 from 7")
    expect(details).to_contain_text("next to its head")
    expect(page.locator("h1")).to_have_text(NASTY)
    assert not page.locator("img").count()
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0


def test_a_robots_attack_is_shown_with_its_reason(visit, season, long_game):
    orders = read_orders_file(f"{long_game}/g-005.orders.yaml")
    name = max(orders.orders, key=lambda name: len(targets(orders.orders[name])))
    whys = [o["why"] for o in orders.robots[name].keys["orders"] if o["do"] == "attack"]
    page = visit(season, DESKTOP)
    page.locator("#story button", has_text=f"{name} attacked").first.click()
    expect(page.locator("#story small")).to_have_text(whys[:1])
    assert page.locator("#over > .dimmed").count() > 3
    page.select_option("#find", label=name)
    expect(page.locator("#details > ul small")).to_have_text(whys)
    assert len(set(whys)) > 1


def test_a_name_that_runs_from_right_to_left_leaves_the_figures_in_order(visit, folder):
    shutil.copytree(SAMPLES / "game", "game")
    edit("game/thaw-003.yaml", "\n  15: {", "\n  15: {name: القاهرة, ")
    run("history", "game", "--all", "-o", "s.html")
    line = visit("s.html", (1366, 800), turn=3).locator("#story button", has_text="46 against 5")
    lefts = """node => ["15", "46"].map(figure => {
        const [text, range] = [node.firstChild, new Range()];
        range.setStart(text, text.data.indexOf(figure));
        range.setEnd(text, text.data.indexOf(figure) + 2);
        return range.getBoundingClientRect().left;
    })"""
    source, attackers = line.evaluate(lefts)
    assert attackers - source > 50


def test_a_running_game_opens_on_today(visit, season):
    page = visit(season)
    page.goto(season.as_uri())
    expect(page.locator("#turn")).to_contain_text("Turn 7")


def test_a_players_page_says_what_is_not_known(visit, long_game, folder):
    run("history", long_game, "--player", "Ada", "-o", "ada.html")
    page = visit("ada.html", DESKTOP)
    page.mouse.click(*middle(page, "#over .unknown"))
    expect(page.locator("#details")).to_contain_text("Not known: armies, defence, population")
    page.get_by_role("button", name="Score").click()
    expect(page.locator("figure").last).to_contain_text("Bo:not known")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_follows_the_readers_colours(browser, visit, season, scheme):
    only_in_chromium(browser)
    page = visit(season, color_scheme=scheme)
    colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (int(colour[4:].split(",")[0]) < 128) == (scheme == "dark")


def test_a_line_that_takes_the_focus_is_not_hidden_under_more(visit, season):
    page = visit(season)
    lines = page.locator("#story > ul button")
    lines.first.focus()
    for _ in range(lines.count() - 1):
        page.keyboard.press("Tab")
        page.wait_for_timeout(50)
        more = page.locator("#story-pane .more")
        limit = box(page, "#story-pane .more")[1] if more.is_visible() else PHONE[1]
        assert box(page, ":focus")[3] <= limit + 1


def test_escape_lets_go_in_find(visit, season):
    page = visit(season)
    page.focus("#find")
    page.select_option("#find", index=1)
    expect(page.locator("#details h2")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#details")).to_be_empty()
    expect(page.locator("#find")).to_have_value("null")


def test_the_focus_stays_in_the_story_when_the_turn_changes_from_the_missiles(visit, season):
    page = visit(season)
    page.focus("#story summary")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#turn")).to_contain_text("Turn 6")
    expect(page.locator("#story :focus")).to_have_count(1)


@pytest.mark.parametrize("link", ["#turn-5.", "#Turn-5"])
def test_a_link_as_a_mail_mangles_it(visit, season, link):
    page = visit(season, turn=1)
    page.evaluate("link => location.hash = link", link)
    expect(page.locator("#turn")).to_contain_text("Turn 5 ")


def test_a_robots_orders_stay_unfolded_when_a_battle_is_chosen(visit, season):
    page = visit(season, DESKTOP)
    for name in page.locator("#find optgroup").first.locator("option").all_inner_texts():
        page.select_option("#find", label=name)
        if (
            page.locator("#details summary").count()
            and page.locator("#details button.line").count()
        ):
            break
    page.click("#details summary")
    page.locator("#details button.line").first.click()
    expect(page.locator("#details details[open]")).to_have_count(1)


def test_a_finished_game_with_a_long_name(visit, folder):
    name = "The Long Winter Campaign of the Northern Marches and the Isles " * 2
    people = ("--human", "Ada", "--human", "Bo", "--stand-in", "average")
    run("new", "g.yaml", "--game", name[:60].strip(), *people, "--turn-limit", 2, "--seed", 1)
    for _ in range(2):
        run("resolve", ".")
    run("history", ".", "-o", "season.html")
    page = visit("season.html", turn=1)
    expect(page.locator("#turn")).to_have_text("Turn 1 of 2")
    _, top, _, bottom = box(page, "h1")
    assert bottom - top < 40
