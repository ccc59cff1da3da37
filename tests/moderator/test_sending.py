"""Overrides, the referee's words, the bulletin and folders of games."""

import csv
import io
import random
import re
import shutil
from email import message_from_bytes, policy
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from robotturn import plan_turn, read_board
from robotturn.cli import COMMANDS, main
from robotturn.formats.board.write import board_bytes
from robotturn.game.digest import digest
from robotturn.game.personalities import CLASSIC
from tests.helpers import ROOT, cases, contents, edit, run, run_json, take_steps, words

FROST = (ROOT / "samples" / "frost.yaml").read_text()
REFEREE = (ROOT / "samples" / "referee.txt").read_text()
RESULTS = ROOT / "samples" / "results.txt"
ONLY = ("--format", "text", "--orders-only")


def game(folder=".", more=""):
    path = Path(folder, "state.yaml")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(FROST.replace("game: frost", f"game: {Path(folder).name or 'frost'}") + more)
    return path


def mail_of(data):
    return message_from_bytes(data, policy=policy.default)


@pytest.mark.parametrize("case", cases("override.yaml"))
def test_override(folder, case):
    run("next", game())
    take_steps(case["steps"])


@pytest.mark.parametrize("is_planned", [True, False])
def test_undo_gives_the_same_bytes_whatever_came_between(folder, is_planned):
    own = run("next", game(), "-o", "-").stdout_bytes
    if is_planned:
        run("next", ".")
    for change in (("Red", "attack 3"), ("Grey", "--avoid", 3), ("Teal", "hold"), ("Red", "hold")):
        run("override", ".", *change, "--because", "# no: [yes")
    for robot in ("Grey", "Red", "Teal"):
        assert Path("state-004.orders.yaml").read_bytes() != own
        run("override", ".", robot, "--undo")
    assert Path("state-004.orders.yaml").read_bytes() == own
    assert len(list(Path("superseded").iterdir())) == 6 + is_planned


def test_undo_brings_back_another_planners_orders_and_the_files_comments(folder):
    run("next", game())
    path = Path("state-004.orders.yaml")
    edit(path, "planner: 4", "planner: 2  # mine", "to: 11, armies: 21", "to: 11, armies: 20")
    before = path.read_bytes()
    run("override", ".", "Teal", "hold")
    run("override", ".", "Teal", "--avoid", 11)
    run("override", ".", "Teal", "--undo")
    assert path.read_bytes() == before


def test_on_turn_1_a_new_target_keeps_the_opening_aim(folder):
    run("new", "g.yaml", "--seed", 3)
    board = read_board("g.yaml")
    home = board.players["Red"].home
    target = board.provinces[home].neighbours[-1]
    orders = run_json("override", "g.yaml", "Red", f"attack {target}")["players"]["Red"]["orders"]
    assert [(o["do"], o.get("province")) for o in orders[:2]] == [("aim", home), ("attack", None)]


def test_what_override_accepts_can_be_mailed(folder):
    board, dice, accepted = read_board(game()), random.Random(2), 0
    for _ in range(40):
        name = dice.choice(["Red", "Teal", "Grey"])
        way = [dice.choice(board.holdings()[name])]
        for _ in range(2):
            way.append(dice.choice(board.provinces[way[-1]].neighbours))
        first = f"attack {way[1]} from {way[0]} with {dice.choice(['all', 9, 30])}"
        onward = f"attack {way[2]} from {way[1]} with all"
        change = dice.choice([[first], [first, onward], ["--avoid", str(way[1])]])
        if not CliRunner().invoke(main, ["override", ".", name, *change]).exit_code:
            accepted += 1
            run("next", ".", *ONLY)
    assert accepted > 20


def test_an_onward_attack_for_all_follows_a_first_of_another_size(folder):
    run("override", game(), "Grey", "attack 3 from 13 with all", "attack 10 from 3 with all")
    assert "attack 10 from 3 with all 19" in run("next", ".", *ONLY).stdout
    edit("state-004.orders.yaml", "armies: 19", "armies: 12")
    assert "To send 12, leave out all" in run("next", ".", *ONLY, exit=2).stderr


def test_a_weaker_second_try_does_not_lower_an_onward_attacks_estimate(folder):
    first, onward = "attack 3 from 13 with 25", "attack 10 from 3 with all"
    told = [
        re.search(rf"{onward} \d+", run("override", game(), "Grey", *tries, onward).stdout)[0]
        for tries in ([first], [first, "attack 3 from 13 with 5"])
    ]
    assert told[0] == told[1]


def test_a_retreat_comes_after_those_who_are_left(folder):
    run("next", game())
    told = run("advance", ".", "-", input="Red failed at 2, 7 back, 6 left", exit=2).stderr
    assert "', 9 left, 7 back'" in told


# The rules' limits


@pytest.mark.parametrize("personality", ["classic", "berserk"])
@pytest.mark.parametrize(
    "limit, kinds",
    [
        ("max_transforms: 1", "attack transform move aim"),
        ("max_transforms: 0", "attack move aim"),
        ("max_moves: 0", "attack transform transform aim"),
        ("max_attacks: 0", ""),
    ],
)
def test_a_head_keeps_to_the_limits_and_old_turns_stand(folder, limit, kinds, personality):
    board = game(more="rules: {robots_keep_head: true}\n")
    edit(board, "head: 4,", f"head: 4, personality: {personality},", "home: 12,", "head: none,")
    edit(board, "home: 14,", "head: none,")
    unlimited = read_board(board)
    run("next", board, "-o", "old.txt")
    edit(board, "rules: {", f"rules: {{{limit}, ")
    red = run_json("next", board, "--dry-run")["players"]["Red"]
    assert [order["do"] for order in red["orders"]] == kinds.split()
    assert "The rules allow" in words(run("next", board, "--dry-run").stdout)
    assert ("attacks" in run("why", board, "Red").stdout) == bool(kinds)
    shutil.copy(board, "state-004.yaml")
    old = Path("old.txt").read_text().replace(digest(unlimited), digest(read_board(board)))
    Path("state-004.orders.yaml").write_text(old)
    run("override", board, "Red", "hold")
    assert "overrid" not in run("override", board, "Red", "--undo").stdout
    assert run("next", board, *ONLY).stdout.count("transform 48") == 4
    run("resolve", board, "--allow-empty")
    assert run_json("replay", ".", "--turn", 4)["turns"][0]["status"] == "same"


# The referee's words


def worded(wording):
    return game(more=f"referee: {{wording: {wording}}}\n")


def test_what_is_left_out_keeps_our_words(folder):
    plain = run("next", game(), *ONLY).stdout
    assert run("next", worded("{}"), *ONLY).stdout == plain
    short = run("next", worded('{attack: "A {from}>{to} {armies}", aim: }'), *ONLY).stdout
    assert "orders for Grey, turn 4\nA 13>3 35\nif captured, A 3>10 18\nif captured, tra" in short
    assert "aim" not in short


def test_all_stands_for_the_number(folder):
    told = run("next", worded('{attack: "A {to} {armies}", all: "*"}'), *ONLY).stdout
    assert all(line in told for line in ("A 2 *\n", "A 3 35\n", "if captured, A 10 *\n"))
    assert "attack 2 from 4 with MAX\n" in run("next", worded("{all: MAX}"), *ONLY).stdout


def test_an_order_for_all_is_never_sent_as_one_for_none(folder):
    run("override", worded('{move: "M {armies}"}'), "Teal", "move all from 11 to 12", exit=2)
    run("override", "state.yaml", "Gold", "move all from 8 to 9")
    assert "no number for the referee" in run("next", "state.yaml", *ONLY, exit=2).stderr
    rows = run("next", "state.yaml", "--format", "csv", "--orders-only").stdout
    assert '"move",8,9,"","",' in rows


def test_a_wording_is_only_text_and_is_never_wrapped(folder):
    long = "word " * 30
    board = worded(f'{{start: "{{{{{{player}}}}}}\\n{long}{{game}}", end: "."}}')
    edit(board, "game: frost", 'game: "{turn}\\nBcc: x"')
    lines = run("next", board, *ONLY).stdout.splitlines()
    assert lines[:2] == ["{Red}", long + "{turn} Bcc: x"]
    assert lines[-1] == " ."


@pytest.mark.parametrize(
    "wording, fault",
    [
        ('{attack: "A {to} {army}"}', "unknown field '{army}'"),
        ('{start: "{player.__class__}"}', "unknown field"),
        ('{start: "{player[0]}"}', "unknown field"),
        ('{start: "{turn:>999999999}"}', "unknown field"),
        ('{start: "{player!r}"}', "unknown field"),
        ('{start: "{}"}', "unknown field"),
        ('{aim: "{from}"}', "unknown field"),
        ('{attack: "A {to"}', "brace without its pair"),
        ('{attack: ""}', "may not be empty"),
        ('{if_captured: ""}', "may not be empty"),
        ('{if_captured: "IF"}', "needs the field {order}"),
        ('{atack: "A {to}"}', "did you mean"),
        ("{start: {player}}", "put it in quotes"),
        ("A", "needs keys"),
    ],
)
def test_a_bad_wording_is_a_fault_of_the_board(folder, wording, fault):
    told = run("next", worded(wording), exit=2).stderr
    assert fault in told and told.startswith("state.yaml:28:")


@pytest.mark.parametrize(
    "wording, field",
    [
        ('attack: "A {from} {to}"', "{armies}"),
        ('attack: "A {from} {to} {{armies}}"', "{armies}"),
        ('move: "M {from} {armies}"', "{to}"),
        ('transform: "T {population}"', "{province}"),
    ],
)
def test_a_wording_may_leave_out_only_what_the_manuals_routine_gives(folder, wording, field):
    run("next", board := worded(f"{{{wording}}}"))
    done = run("next", board, *ONLY, exit=2)
    assert "Teal: " in done.stderr and f"add {field}" in done.stderr and not done.stdout
    for robot in ("Teal", "Grey"):
        run("override", board, robot, "hold")
    assert "orders for Red" in run("next", board, *ONLY).stdout


def test_an_attack_needs_its_source_where_it_could_have_another(folder):
    board = worded('{attack: "A {to} {armies}"}')
    run("override", board, "Teal", "attack 10 from 12 with 9", "attack 11 from 12 with 9")
    assert "add {from}" in run("next", board, *ONLY, exit=2).stderr


def test_an_aim_needs_its_field_unless_it_is_at_missiles(folder):
    assert "W 11" in run("next", board := worded('{aim: "W {province}"}'), *ONLY).stdout
    run("override", board, "Red", "attack 2", "aim 2 at defence")
    assert "add {at}" in run("next", board, *ONLY, exit=2).stderr


def test_an_empty_wording_drops_no_order_that_the_moderator_typed(folder):
    run("override", board := worded('{aim: "", move: ""}'), "Red", "attack 3")
    run("override", board, "Grey", "--avoid", 3)
    assert not re.search("aim|move", run("next", board, *ONLY).stdout)
    run("override", board, "Red", "attack 3", "aim 3 at defence")
    assert "at defence' would not reach" in run("next", board, *ONLY, exit=2).stderr


def test_a_comment_cannot_cut_a_wording_short(folder):
    board = game(more="referee:\n  wording:\n    attack: A {to} #{armies}\n")
    assert "a # starts a comment" in run("next", board, exit=2).stderr


@pytest.mark.parametrize("play", [("advance", RESULTS), ("resolve", "--allow-empty")])
def test_the_referee_is_carried_along_and_is_not_in_the_digest(folder, play):
    run("next", game())
    assert "nothing changed" in run("next", game(more=REFEREE)).stderr
    referee = read_board("state.yaml").referee
    run(play[0], "state.yaml", play[1])
    assert run("next", ".", *ONLY).stdout.startswith("P Red T5\n")
    assert read_board("state-005.yaml").referee == referee


def test_a_mail_goes_to_the_referee_unless_that_is_a_player(folder):
    assert "names no referee" in run("next", game(), "--format", "email", exit=2).stderr
    args = "next", game(more=REFEREE), "--format", "email"
    mail = mail_of(run(*args, "--orders-only").stdout_bytes)
    assert mail["To"] == "engine@example.org"
    assert mail.get_content() == run(*args[:2], *ONLY).stdout
    assert mail_of(run(*args, "--to", "me@example.org").stdout_bytes)["To"] == "me@example.org"
    assert "not for the referee" in run(*args, "--personality", "delay", exit=2).stderr
    edit("state.yaml", "engine@", "Ada+x@")
    assert "address of the player Ada" in run(*args, exit=2).stderr
    assert "address of the player Ada" in run(*args[:2], "--outbox", "out", exit=2).stderr
    edit("state.yaml", "Ada+x@example.org", "the engine")
    assert "is not a mail address" in run("check", ".", exit=2).stderr


def test_the_sheet_of_orders_has_every_order_of_the_file(folder):
    sheet = run("next", game(), "--format", "csv", "--orders-only").stdout_bytes
    rows = list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
    stored = yaml.safe_load(Path("state-004.orders.yaml").read_text())["players"]
    orders = [{"player": name, **o} for name, robot in stored.items() for o in robot["orders"]]
    assert len(rows) == len(orders) > 20
    for row, order in zip(rows, orders, strict=True):
        order.pop("why", None)
        given = {
            key: cell.lower() for key, cell in row.items() if cell.lower() not in ("", "false")
        }
        assert given == {"game": "frost", "turn": "4"} | {
            k: str(v).lower() for k, v in order.items()
        }


# The bulletin


def with_other_secrets(board, dice):
    def number():
        return dice.choice([0, 1, dice.randrange(500)])

    provinces = {
        n: p._replace(
            **{key: number() for key in ("armies", "population", "workers", "missiles")},
            defence=number() / 100,
            aim=dice.choice(["none", "defence"]),
        )
        for n, p in board.provinces.items()
    }
    owned, protected, players = board.holdings(), board.protected_homes(), {}
    for name, player in board.players.items():
        player = player._replace(effectiveness=dice.randint(1, 99), email=f"{number()}@example.org")
        if name not in owned:
            player = player._replace(eliminated_by=dice.choice(list(owned)))
        elif not protected:
            player = player._replace(
                home=dice.choice(owned[name]), capital=dice.choice(owned[name])
            )
        if player.is_robot and player.personality != CLASSIC:
            head = dice.choice([None, *owned.get(name, ())])
            player = player._replace(personality=dice.choice(["auto", "delay"]), head=head)
        players[name] = player
    rules = board.rules._replace(robots_keep_head=True)
    return board._replace(provinces=provinces, players=players, rules=rules, seed=number())


@pytest.mark.parametrize("form", ["table", "text", "json", "csv", "markdown", "email"])
@pytest.mark.parametrize("sample", ["frost", "statuses", "full-size"])
def test_the_bulletin_is_the_same_whatever_is_hidden(folder, sample, form):
    def bulletin(board):
        Path("b.yaml").write_bytes(board_bytes(board))
        to = ("--to", "1@example.org") * (form == "email")
        told = run("next", "b.yaml", "--public", "--format", form, *to).stdout_bytes
        return re.sub(rb"(?m)^(Date|Message-ID):.*\n", b"", told)

    board, dice = read_board(ROOT / "samples" / f"{sample}.yaml"), random.Random(1)
    first = bulletin(board)
    assert b"Red" in first and not re.search(rb"sha256|attachment|cautious|auto\b(?!-)", first)
    for _ in range(5):
        assert bulletin(with_other_secrets(board, dice)) == first
    assert list(contents()) == ["b.yaml"]


def test_the_bulletin_goes_by_the_rule(folder):
    told = run_json("next", game(), "--public")
    assert told["robots"][0] == {
        "robot": "Red",
        "status": "attacking",
        "head": 4,
        "target": 2,
        "holder": "neutral",
    }
    assert [robot["status"] for robot in told["robots"]] == ["attacking", "attacking", "cornered"]
    assert told["collisions"] == [{"province": 2, "players": ["Red", "Blue"]}]
    run("override", ".", "Red", "attack 3")
    done = run("next", "state.yaml", "--public", "--format", "json")
    assert (yaml.safe_load(done.stdout), done.stderr) == (told, "")
    run("next", ".", "--public", "--why", exit=2)
    run("next", ".", "--public", "--format", "email", exit=2)


def test_the_bulletins_targets_are_the_robots_own():
    path = ROOT / "samples" / "full-size.yaml"
    plan = plan_turn(read_board(path))
    robots = run_json("next", path, "--public")["robots"]
    assert {r["robot"]: {r["target"]} - {None} for r in robots} == {
        name: decision.targets for name, decision in plan.players.items()
    }


# Several games


@pytest.fixture
def club(folder):
    game("club/a", "rules: {entropy: x}\n")
    game("club/b", REFEREE)
    game("club/c")
    game("club/d", "result: {winner: Ada}\n")
    game("club/e").with_name("host.yaml").write_text("from: gm@example.org\n")
    Path("club/notes").mkdir()
    Path("club/own.yaml").write_text("personalities: {wary: {base: cautious}}\n")


def test_next_does_each_game_and_a_refusal_stops_no_other(club):
    done = run("next", "club", "--outbox", "club/out", "--from", "gm@example.org", exit=2)
    assert re.findall(r"(?m)^(\w), turn 4", done.stdout) == ["b", "c"]
    for told in (
        "club/a/state.yaml:28",
        "club/c: warning: no mail is written",
        "passed over club/d: the game is over",
        "passed over club/e: host runs it",
        "passed over club/notes: no board",
    ):
        assert told in done.stderr
    assert sorted(str(p.parent) for p in Path("club").glob("*/*.orders.yaml")) == [
        "club/b",
        "club/c",
    ]
    ((name, data),) = contents("club/out").items()
    mail = mail_of(data)
    assert (name, mail["To"]) == ("b-state-004.eml", "engine@example.org")
    assert mail.get_content() == run("next", "club/b", *ONLY).stdout


def test_every_format_is_one_whole(club):
    shutil.rmtree("club/a")
    assert list(run_json("next", "club")["games"]) == ["club/b", "club/c"]
    assert run_json("next", "club")["games"]["club/c"] == run_json("next", "club/c")
    sheet = run("next", "club", "--format", "csv").stdout
    assert sheet.count("game,turn") == 1 and '"b",4' in sheet and '"c",4' in sheet
    assert run("next", "club", "--public").stdout.count("collide") == 2


@pytest.mark.parametrize(
    "args", ["--force", "--turn 4", "-o x.yaml", "--format email", "--format text --orders-only"]
)
def test_what_is_for_one_game_is_refused_for_several(club, args):
    before = contents()
    assert not run("next", "club", *args.split(), exit=2).stdout
    assert contents() == before


def test_a_copied_game_is_not_mailed_twice(folder):
    game("club/a", REFEREE)
    game("club/b", REFEREE)
    shutil.copytree("club/a", "club/a backup")
    assert "the same game is in club/a too" in run("next", "club", "--outbox", "out", exit=4).stderr
    assert list(contents("out")) == ["b-state-004.eml"]


@pytest.mark.parametrize(
    "old, new",
    [
        ("armies: 31", "armys: 31"),
        ("players:", "players: ["),
        ("turn: 4", "turn: 4\nresult: {winner: Ada}"),
        ("STOP", "END"),
        ("game: a\n", ""),
        ("engine@", "other@"),
    ],
)
def test_a_backup_is_not_mailed_whatever_becomes_of_the_game(folder, old, new):
    run("next", game("club/a", REFEREE))
    shutil.copytree("club/a", "club/backup")
    edit("club/a/state.yaml", old, new)
    assert "same game is in club/a too" in run("next", "club", "--outbox", "out", exit=2).stderr
    assert not Path("out").exists()


def test_namesakes_can_be_mailed_one_by_one(folder):
    game("club/a", REFEREE)
    edit(game("club/b", REFEREE), "game: b", "game: a", "armies: 31", "armies: 32")
    assert "an outbox of its own" in run("next", "club", "--outbox", "out", exit=4).stderr
    for name in "ab":
        run("next", f"club/{name}", "--outbox", name)
        assert list(contents(name)) == [f"{name}-state-004.eml"]


def test_games_with_no_name_are_copies_only_if_their_archives_begin_alike(folder):
    for name in "abc":
        edit(game(f"club/{name}", REFEREE), f"game: {name}\n", "")
    edit("club/c/state.yaml", "armies: 31", "armies: 32")
    run("next", "club", "--outbox", "out", exit=4)
    assert list(contents("out")) == ["c-state-004.eml"]


@pytest.mark.parametrize("named", ["club", "club/a", "club/a/state.yaml"])
def test_a_refusal_leaves_no_mail_of_that_game_to_be_sent(folder, named):
    run("next", game("club/a", REFEREE), "--outbox", "out")
    other = shutil.copy(game("b", REFEREE), "b/other.yaml")
    run("next", other, "--outbox", "out")
    edit("club/a/state.yaml", "armies: 31", "armies: 13")
    game("club")
    assert "withdrew out/a-" in run("next", named, "--outbox", "out", "-q", exit=4).stderr
    edit("b/state.yaml", "armies: 31", "armys: 31")
    run("next", "b/state.yaml", "--outbox", "out", exit=2)
    assert sorted(contents("out")) == ["b-other-004.eml", "superseded/1/a-state-004.eml"]


def test_a_renamed_folder_has_one_mail(folder):
    run("next", game("club/a", REFEREE), "--outbox", "out")
    Path("club/a").rename("club/z")
    run("next", "club", "--outbox", "out")
    assert sorted(contents("out")) == ["superseded/1/a-state-004.eml", "z-state-004.eml"]


@pytest.mark.parametrize("is_running", [False, True])
def test_an_emptied_board_is_not_passed_over(folder, is_running):
    board = game("club/a", REFEREE)
    game("club/b")
    if is_running:
        run("next", board)
        run("advance", board, RESULTS)
    board.write_text("")
    for command in ("next", "check"):
        told = run(command, "club", "--quiet", exit=2).stderr
        assert ("is empty" if is_running else "no board in this folder; restore it") in told
    assert Path("club/b/state-004.orders.yaml").exists()


def test_a_lost_board_does_not_bring_back_last_weeks_orders(folder):
    run("next", board := game("club/a", REFEREE))
    run("advance", board, RESULTS)
    board.unlink()
    assert "no board after turn 4" in run("next", "club/a", "--format", "email", exit=2).stderr
    assert "no board after turn 4" in run("check", "club", exit=2).stderr
    run("next", "club/a", "--turn", 4)
    run("advance", "club/a", RESULTS)
    assert "turn 5 waits for next" in run("check", "club").stdout


def test_a_renamed_folder_that_is_refused_has_no_mail(folder):
    game("club/b", REFEREE)
    run("next", game("club/a", REFEREE), "--outbox", "out")
    Path("club/a").rename("club/z")
    edit("club/z/state.yaml", "armies: 31", "armies: lots")
    run("next", "club", "--outbox", "out", exit=2)
    assert sorted(contents("out")) == ["b-state-004.eml", "superseded/1/a-state-004.eml"]


def test_the_outbox_keeps_no_outdated_mail(folder):
    for name in ("a", "a-1", "b"):
        game(f"club/{name}", REFEREE)
    run("next", "club", "--outbox", "out")
    run("advance", "club/a", RESULTS)
    edit("club/b/state.yaml", "armies: 31", "armies: 13")
    run("next", "club", "--outbox", "out", exit=2)
    assert sorted(contents("out")) == [
        "a-1-state-004.eml",
        "a-state-005.eml",
        "superseded/1/a-state-004.eml",
        "superseded/2/b-state-004.eml",
    ]


def test_the_outbox_loses_no_mail_to_a_namesake_or_to_an_old_turn(folder):
    edit(game("old/a", REFEREE), "game: a", "game: b")
    run("next", game("new/a", REFEREE), "--outbox", "out")
    run("advance", "new/a", RESULTS)
    run("next", "new", "--outbox", "out")
    before = contents("out")
    assert "another game's name" in run("next", "old", "--outbox", "out", exit=4).stderr
    assert "played" in run("next", "new/a", "--turn", 4, "--outbox", "out", exit=2).stderr
    assert contents("out") == before


def test_a_stray_board_does_not_stand_for_the_games_beside_it(club):
    game("club", REFEREE)
    assert "a board of its own" in run("next", "club", "--outbox", "out", exit=2).stderr
    assert "a board of its own" in run("next", "club", exit=2).stderr
    run("next", "club/state.yaml")
    run("next", "club", "--outbox", "out", exit=2)
    assert "a board of its own" in run("check", "club", "--quiet").stderr


def test_a_dry_run_leaves_no_outbox(club):
    before = contents()
    run("next", "club", "--outbox", "out", "--dry-run", exit=2)
    assert contents() == before and not Path("out").exists()


def test_check_says_what_each_game_waits_for(club):
    run("override", "club/b", "Red", "hold")
    run("resolve", game("club/f"), "--allow-empty")
    assert run("check", "club", exit=2).stdout.splitlines() == [
        "club/a: waits for you to mend it; 1 fault",
        "club/b: turn 4 has its orders, and waits for results; you overrode Red",
        "club/c: turn 4 waits for next",
        "club/d: the game is over",
        "club/e: turn 4 is hosted; host status says what it waits for",
        "club/f: turn 5 waits for the players' orders, and resolve",
    ]
    assert run_json("check", "club", exit=2)["games"]["club/c"]["waits_for"] == "next"


def test_quiet_leaves_out_only_the_routine(folder):
    done = run("next", game().parent, "--quiet")
    assert done.stdout and not done.stderr
    assert not run("override", ".", "Red", "hold", "-q").stderr
    assert run("next", ".", "--force", "-q").stderr.startswith("--force leaves out your override")
    assert not run("advance", ".", RESULTS, "-q").stderr
    assert run("next", ".").stderr


@pytest.mark.parametrize("command", [*COMMANDS, "host run", "host note"])
def test_every_command_takes_quiet(command):
    assert "--quiet" in run(*command.split(), "--help").stdout


# One robot, and personalities from a file


@pytest.mark.parametrize("form", ["table", "markdown"])
def test_robot_narrows_the_table(folder, form):
    told = run("next", game(), "--robot", "teal", "--format", form).stdout
    assert "Pinewood" in told and not re.search("Red|Blue|Gold|Grey", told)


def test_a_what_if_takes_personalities_from_a_file(club):
    args = "next", "club/c", "--personalities", "club/own.yaml"
    assert "needs --personality" in run(*args, exit=2).stderr
    assert run_json(*args, "--personality", "Red=wary")["players"]["Red"]["personality"] == "wary"


@pytest.mark.parametrize("command", ["next", "replay"])
def test_a_files_personality_never_changes_a_robot_that_was_not_asked_about(club, command):
    board = game("club/c", "personalities: {wary: {base: delay}}\n")
    edit(board, "personality: cautious", "personality: wary")
    args = "--personalities", "club/own.yaml", "--personality", "Red=wary"
    assert "which Teal plays" in words(run(command, board, *args, exit=2).output)
    run(command, board, *args, "--personality", "Teal=wary")
