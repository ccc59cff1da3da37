"""A real Dovecot and a real SMTP server on this machine, with TLS and a login."""

import asyncio
import grp
import os
import pwd
import re
import shutil
import signal
import socket
import ssl
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from imapclient import imap_utf7

PASSWORD = "s3cret-of-the-gm"
DOVECOT = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
_NUMBERS = count()
CONFIG = """
base_dir = {top}/run
state_dir = {top}/run
log_path = {top}/log
protocols = imap
listen = 127.0.0.1
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
ssl_cert = <{top}/cert.pem
ssl_key = <{top}/cert.pem
mail_location = maildir:{top}/home/mail
auth_mechanisms = {mechanisms}
auth_failure_delay = 0
namespace inbox {{
  inbox = yes
  mailbox Unerwünscht {{
    special_use = \\Junk
    auto = create
  }}
  mailbox Archive {{
    auto = create
  }}
}}
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={top}/home
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = 0
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Dovecot(NamedTuple):
    port: int
    top: Path

    def deliver(self, data, when, folder=""):
        """Straight into its Maildir, which is far quicker than by IMAP."""
        maildir = self.top / "home/mail" / (folder and "." + imap_utf7.encode(folder).decode())
        path = maildir / "new" / f"{when.timestamp():.0f}.M{next(_NUMBERS)}.test"
        owner = (self.top / "home").stat()
        for made in (
            self.top / "home/mail",
            maildir,
            *(maildir / n for n in ("cur", "new", "tmp")),
        ):
            if not made.exists():
                made.mkdir()
                os.chown(made, owner.st_uid, owner.st_gid)
        path.write_bytes(data)
        os.chown(path, owner.st_uid, owner.st_gid)
        os.utime(path, (when.timestamp(),) * 2)
        return path

    def bytes_sent(self, sessions):
        """By its own log, in which a session appears a moment after it ends."""
        for _ in range(200):
            sizes = re.findall(r" out=(\d+)", (self.top / "log").read_text())
            if len(sizes) >= sessions:
                return sum(map(int, sizes))
            time.sleep(0.05)
        raise TimeoutError


@contextmanager
def dovecot(certificate, mechanisms="plain"):
    """Dovecot will not read mail as root."""
    user = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
    with TemporaryDirectory() as top:
        os.chmod(top, 0o755)
        os.mkdir(f"{top}/home")
        os.chown(f"{top}/home", user.pw_uid, user.pw_gid)
        certificate.private_key_and_cert_chain_pem.write_to_path(f"{top}/cert.pem")
        port, group = free_port(), grp.getgrgid(user.pw_gid).gr_name
        names = {"top": top, "user": user.pw_name, "group": group, "mechanisms": mechanisms}
        text = CONFIG.format(password=PASSWORD, port=port, **names)
        Path(top, "config").write_text(text, encoding="utf-8")
        process = subprocess.Popen([DOVECOT, "-F", "-c", f"{top}/config"], start_new_session=True)
        try:
            for _ in range(200):
                with socket.socket() as probe:
                    if not probe.connect_ex(("127.0.0.1", port)):
                        break
                time.sleep(0.05)
            yield Dovecot(port, Path(top))
        finally:
            os.killpg(process.pid, signal.SIGKILL)  # an orderly stop takes a second
            process.wait(30)


class Smtp:
    """`refusals` maps an address, or DATA, to the server's answer for it."""

    def __init__(self, certificate):
        self.arrived, self.refusals, self.port = [], {}, free_port()
        self.recipients, self.tokens, self.delay = [], [], 0
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        certificate.configure_cert(context)
        self.controller = Controller(
            self,
            hostname="127.0.0.1",
            port=self.port,
            server_hostname="localhost",
            tls_context=context,
            require_starttls=True,
            auth_required=True,
            authenticator=lambda *args: AuthResult(
                success=args[-1].password == PASSWORD.encode(), handled=False
            ),
        )

    async def auth_XOAUTH2(self, server, args):
        self.tokens.append(b64decode(args[1]).decode())
        is_right = self.tokens[-1] == f"user=gm\1auth=Bearer {PASSWORD}\1\1"
        if not is_right:  # as Gmail does
            await server.challenge_auth('{"status":"401"}')
        return AuthResult(success=is_right, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos += [] if address in self.refusals else [address]
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if "DATA" in self.refusals:
            return self.refusals["DATA"]
        self.arrived.append(envelope.content)
        self.recipients.append(envelope.rcpt_tos)
        await asyncio.sleep(self.delay)
        return "250 OK"
