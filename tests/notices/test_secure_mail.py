"""Mail as a real provider takes it: over TLS, and after a login. The server and its certificate are the test's own."""

import ssl
import subprocess
from contextlib import ExitStack, closing
from urllib.parse import quote

import pytest
from aiosmtpd.smtp import AuthResult

from support.post import SECRET, MailServer
from wardroom.server.notices import config

PASSWORD = f"{SECRET} @#/%&"
ANN = "ann@example.invalid"


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """A file with a certificate for 127.0.0.1, signed by itself, and its key."""
    file = tmp_path_factory.mktemp("tls") / "server.pem"
    key = "-newkey", "rsa:2048", "-nodes", "-keyout", "-"
    name = "-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"
    file.write_bytes(
        subprocess.run(["openssl", "req", "-x509", *key, *name], capture_output=True, check=True).stdout
    )
    return file


@pytest.fixture
def logins():
    return []


@pytest.fixture
def provider(certificate, logins, monkeypatch):
    """Starts a mail server that speaks TLS in the given way, and that this process trusts."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))

    def check(server, session, envelope, mechanism, given):
        is_encrypted = server.transport.get_extra_info("ssl_object") is not None
        logins.append((given.login.decode(), given.password.decode(), is_encrypted))
        return AuthResult(success=given.password.decode() == PASSWORD, handled=False)

    ways = {"starttls": {"tls_context": context}, "ssl": {"tls_from_the_start": context}, "none": {}}
    with ExitStack() as stack:
        yield lambda way: stack.enter_context(
            closing(MailServer(authenticator=check, auth_require_tls=False, **ways[way]))
        )


def send(server, mode="starttls", password=PASSWORD):
    login = f"club:{quote(password, safe='')}"
    url = f"mailtos://{login}@127.0.0.1:{server.port}?mode={mode}&from=club@example.invalid&to={{mail}}"
    return config.parse(f'services.mail.url = "{url}"').services["mail"].send(ANN, "Your move", "Zoë waits.")


@pytest.mark.parametrize("mode", ["starttls", "ssl"])
def test_it_logs_in_once_the_line_is_encrypted_and_sends(provider, logins, mode):
    server = provider(mode)
    assert send(server, mode)
    assert logins == [("club", PASSWORD, True)]
    assert (server.got[0][0], server.last.strip()) == ([ANN], "Zoë waits.")


def test_a_wrong_password_sends_nothing_and_is_not_logged(provider, logins, caplog):
    server = provider("starttls")
    assert not send(server, password=f"not {SECRET}")
    assert (bool(logins), server.got) == (True, [])
    assert SECRET not in caplog.text


@pytest.mark.parametrize("mode", ["starttls", "ssl"])
def test_a_server_with_an_unknown_certificate_never_sees_the_password(provider, logins, monkeypatch, mode):
    server = provider(mode)
    monkeypatch.delenv("SSL_CERT_FILE")
    assert not send(server, mode)
    assert (logins, server.got) == ([], [])


def test_nor_does_one_that_offers_no_tls(provider, logins):
    server = provider("none")
    assert not send(server)
    assert (logins, server.got) == ([], [])
