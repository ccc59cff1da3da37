"""A real Dovecot and a real SMTP server on this machine, with TLS and a login."""

import grp
import os
import pwd
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

PASSWORD = "s3cret-of-the-gm"
DOVECOT = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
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


@contextmanager
def dovecot(certificate):
    """Its port. Dovecot will not read mail as root."""
    user = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
    with TemporaryDirectory() as top:
        os.chmod(top, 0o755)
        os.mkdir(f"{top}/home")
        os.chown(f"{top}/home", user.pw_uid, user.pw_gid)
        certificate.private_key_and_cert_chain_pem.write_to_path(f"{top}/cert.pem")
        port, group = free_port(), grp.getgrgid(user.pw_gid).gr_name
        text = CONFIG.format(top=top, user=user.pw_name, group=group, password=PASSWORD, port=port)
        Path(top, "config").write_text(text)
        process = subprocess.Popen([DOVECOT, "-F", "-c", f"{top}/config"])
        try:
            for _ in range(200):
                with socket.socket() as probe:
                    if not probe.connect_ex(("127.0.0.1", port)):
                        break
                time.sleep(0.05)
            yield port
        finally:
            process.terminate()
            process.wait(30)


class Smtp:
    """`refusals` maps an address to the server's answer for it."""

    def __init__(self, certificate):
        self.arrived, self.refusals, self.port = [], {}, free_port()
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

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos += [] if address in self.refusals else [address]
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        self.arrived.append(envelope.content)
        return "250 OK"
