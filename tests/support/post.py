"""A mail server and a chat service on loopback, which keep what they are sent."""

import asyncio
import email
import email.policy
import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from aiosmtpd.smtp import SMTP

SECRET = "s3cret-of-the-operator"
SITE = "https://club.invalid"


class MailServer:
    def __init__(self, tls_from_the_start=None, **smtp):
        """The keywords are those of aiosmtpd's SMTP."""
        self._tls, self._smtp = tls_from_the_start, smtp
        self.got = []  # each with its recipients
        self._loop = asyncio.new_event_loop()
        self._started = Event()
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()
        self._started.wait()
        self.url = f"mailto://127.0.0.1:{self.port}?from=club@example.invalid&to={{mail}}"

    def _run(self):
        listening = self._loop.create_server(
            lambda: SMTP(self, hostname="localhost", **self._smtp), "127.0.0.1", 0, ssl=self._tls
        )
        server = self._loop.run_until_complete(listening)
        self.port = server.sockets[0].getsockname()[1]
        self._started.set()
        self._loop.run_forever()
        server.close()
        self._loop.close()

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        self.got.append(
            (envelope.rcpt_tos, email.message_from_bytes(envelope.content, policy=email.policy.default))
        )
        return "250 OK"

    @property
    def last(self):
        return self.got[-1][1].get_content() if self.got else ""

    def close(self):
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()


class ChatService:
    """Answers as ntfy does: with `status`, once `answering` is set."""

    def __init__(self):
        self.got, self.paths, self.status = [], [], 200
        self.called, self.answering = Event(), Event()
        self.answering.set()
        chat = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                chat.paths.append(self.path)
                chat.got.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                chat.called.set()
                chat.answering.wait()
                answer = json.dumps({"error": f"bad password {SECRET}"}).encode()
                self.send_response(chat.status)
                self.send_header("Location", "/elsewhere")
                self.send_header("Content-Length", str(len(answer)))
                self.end_headers()
                self.wfile.write(answer)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        self.url = f"ntfy://club:{SECRET}@127.0.0.1:{self._server.server_port}/{{topic}}?mode=private"

    @property
    def last(self):
        return self.got[-1]["message"]

    def close(self):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()


def settings_for(mail, chat):
    return f"""
[services.mail]
label = "Mail"
url = "{mail.url}"

[services.chat]
label = "Club chat"
help = "Choose a topic that is hard to guess."
url = "{chat.url}"
"""


def code_in(message):
    return re.search(r"code is (\d{6})", message)[1]


def stop_key_in(message):
    return re.search(r"/#/stop/(\w+)", message)[1]
