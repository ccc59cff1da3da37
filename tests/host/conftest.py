from datetime import datetime, timedelta
from hashlib import sha256

import pytest
import trustme

from robotturn.host import reporting
from robotturn.pictures.map import png
from tests.helpers import run
from tests.host.servers import PASSWORD, Smtp
from tests.host.table import FIRST_DAY, host, parsed, set_up


def once_each(draw):
    drawn = {}

    def remembered(*args):
        if (key := sha256(repr(args).encode()).digest()) not in drawn:
            drawn[key] = draw(*args)
        return drawn[key]

    return remembered


OWN_MAP, AS_PNG = once_each(reporting.own_map), once_each(png.as_png)


@pytest.fixture(autouse=True)
def each_map_drawn_once(monkeypatch):
    """Most of these tests send the same few maps, and a map is most of a report's cost."""
    monkeypatch.setattr(reporting, "own_map", OWN_MAP)
    monkeypatch.setattr(png, "as_png", AS_PNG)


@pytest.fixture
def game(folder):
    """The reports that open a rehearsed turn, whose deadline is on the 21st at 18:00."""
    set_up("early: true\n")
    return host("15T09:00")


@pytest.fixture
def certificate(folder, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path("ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "ca.pem"))
    monkeypatch.setenv("ROBOTTURN_MAIL_PASSWORD", PASSWORD)
    return authority.issue_cert("localhost")


@pytest.fixture
def smtp(certificate):
    server = Smtp(certificate)
    server.controller.start()
    yield server
    server.controller.stop()


@pytest.fixture
def on_day(smtp, monkeypatch):
    def host(day):
        class Clock(datetime):
            @classmethod
            def now(cls, zone):
                return FIRST_DAY + timedelta(day - 1)

        monkeypatch.setattr("robotturn.host.game.datetime", Clock)
        smtp.arrived.clear()
        host.said = run("host", "run", "g").stderr
        assert PASSWORD not in host.said
        return [parsed(data) for data in smtp.arrived]

    return host
