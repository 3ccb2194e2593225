"""The operator's file, and what a player can put in its slots. Nothing here sends."""

import random
import subprocess
import sys
from contextlib import suppress

import pytest
from typer.testing import CliRunner

from support.post import SECRET
from wardroom import WardroomError
from wardroom.cli.main import app
from wardroom.server.notices import config
from wardroom.server.notices.messages import plain
from wardroom.server.notices.services import service

MAIL = f"mailtos://club:{SECRET}@smtp.example.invalid?from=club@example.invalid&to={{mail}}"
NTFY = f"ntfys://club:{SECRET}@ntfy.example.invalid/{{topic}}"
TELEGRAM = f"tgram://123456789:{SECRET}/{{number}}"
CLEAN = f'delay_minutes = 2\n\n[services.mail]\nlabel = "Club’s mail"\nurl = "{MAIL}"  # ours\n'


def with_url(url):
    return f"[services.x]\nurl = '{url}'"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(" ", "\u00a0").encode(),
        CLEAN.replace('= "', "= “").replace('"', "”").encode(),
        f"```toml\n{CLEAN}```".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "notices.toml").write_bytes(saved)
    read = config.read(tmp_path / "notices.toml")
    assert (read.delay_minutes, read.give_up_hours) == (2, 24)
    assert (read.services["mail"].label, read.services["mail"].template) == ("Club’s mail", MAIL)
    assert SECRET not in repr(read)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Give 1 to 20 services"),
        (f"[services.x]\nurl = {MAIL}", "line 2 as TOML"),
        (f'[services.x]\n\nurl = "{MAIL}', "line 3 as TOML"),
        (CLEAN + CLEAN[18:], "line 7 as TOML"),
        ("a = " + "[" * 5000, "as TOML"),
        (f'"{MAIL}" = 1', "no key of such a name in the file"),
        (CLEAN.replace("label", "lable"), "no key `lable` in `services.mail`"),
        (CLEAN.replace("= 2", "= nan"), "`delay_minutes` must be a number from 0 to 1440"),
        (CLEAN.replace("= 2", "= true"), "`delay_minutes` must be a number"),
        (f'services.x = "{MAIL}"', "`services.x` must be a table"),
        ("[services.x]", "`services.x.url` is missing"),
        (with_url(MAIL.replace("{mail}", "{name}")), "`services.x.url` must hold exactly one of"),
        (with_url(MAIL + "&cc={mail}"), "exactly one"),
        (with_url(f"{NTFY} {NTFY[:-7]}x"), "holds a space"),
        (with_url("ntfy://{topic}"), "last part of its path"),
        (with_url("json://{topic}.example.invalid/"), "last part of its path"),
        (with_url("mailto://example.invalid?smtp={topic}"), "last part of its path"),
        (with_url("json://example.invalid/{topic}"), "its one recipient"),
        (with_url(f"discord://1234567890/{{topic}}?x={SECRET}"), "its one recipient"),
        (with_url(NTFY + "?to=second"), "its one recipient"),
        (with_url(MAIL.replace("{mail}", "{topic}")), "its one recipient"),
        (with_url(NTFY + "?redirect=yes"), "may not follow redirects"),
        (with_url(MAIL + "&wkd=yes"), "a player's own host"),
        (with_url(NTFY.replace("ntfys", "pigeon")), "not a URL that Apprise can use"),
    ],
)
def test_a_bad_file_is_refused_by_line_or_key_and_never_quoted(text, cause, caplog):
    caplog.set_level(1)
    with pytest.raises(WardroomError, match=cause) as refused:
        config.parse(text)
    assert SECRET not in str(refused.value) + caplog.text


def test_serve_stops_at_a_file_that_it_cannot_use(tmp_path):
    flags = ["serve", "--port", "0", "--data", str(tmp_path), "--notices", str(tmp_path / "none.toml")]
    for more, cause in (([], "needs --url"), (["--url", "https://club.invalid"], "No such file")):
        result = CliRunner().invoke(app, flags + more)
        assert result.exit_code == 1
        assert cause in result.stderr


@pytest.mark.parametrize(
    ("url", "good"), [(MAIL, "Ann.B+games@mail.example.invalid"), (NTFY, "ann_7"), (TELEGRAM, "-1001234")]
)
def test_a_slot_takes_one_address_and_nothing_else(url, good):
    allowed = service("It", "", url)
    assert allowed.checked(f" {good}\u200b\n") == good
    for joint in [*",;/\\?&#%:@ \n\0<'\"=", "%2C", "\r\nBcc:", "\ud800"]:
        for bad in (f"{good}{joint}{good}", f"x{joint}{good}"):
            with pytest.raises(WardroomError):
                allowed.checked(bad)
    for bad in ("", "..", "root@localhost", "a@127.0.0.1", "a@[::1]", "١٢٣", "1" * 200):
        with pytest.raises(WardroomError):
            allowed.checked(bad)


def test_mail_goes_to_the_very_address_that_was_checked():
    allowed, source, taken = service("Mail", "", MAIL), random.Random(1), 0

    def word():
        return "".join(source.choices(["a", "Bc", "0", "z" * 30, *".+-_"], [9, 9, 2, 1, 1, 1, 1, 1], k=3))

    for address in [f"{word()}@{word()}.{word()}" for _ in range(200)] + ["a@b.xn--p1ai", "a@b.co0"]:
        with suppress(WardroomError):
            plugin = allowed.plugin_for(allowed.checked(address))
            assert (plugin.targets, plugin.cc, plugin.bcc) == ([(False, address)], set(), set())
            assert (plugin.smtp_host, plugin.port, plugin.password) == ("smtp.example.invalid", 587, SECRET)
            taken += 1
    assert 40 < taken < 200


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë O'Neil-Ng 李", "Zoë O’Neil-Ng 李"),
        ("@everyone <@&12> <!here>", "everyone 12 here"),
        ("[x](http://example.invalid)", "x http example invalid"),
        ("<b>*a*_b_`c`</b>", "b a b c b"),
        ("a\r\nBcc: b\u202e", "a Bcc b"),
        ("***", "someone"),
    ],
)
def test_a_name_stays_text(name, shown):
    assert plain(name) == shown


def test_apprise_is_not_imported_until_a_file_is_read():
    check = "import sys, wardroom.server.notices.config; sys.exit('apprise' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
