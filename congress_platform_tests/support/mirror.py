"""A server on loopback that has an archive's files at the publishers' paths, and misbehaves on request."""

import hashlib
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# Written out from the publishers' documents, not taken from the product.
PATHS = {
    r"/bulkdata/BILLSTATUS/(\d+)/(\w+)/BILLSTATUS-\1-\2\.zip": r"bills/\1/BILLSTATUS-\1-\2.zip",
    r"/bulkdata/BILLS/(\d+)/([12])/(\w+)/BILLS-\1-\2-\3\.zip": r"text/\1/BILLS-\1-\2-\3.zip",
    r"/unitedstates/congress-legislators/(\w{40})/committee-membership-current\.yaml": r"commits/\1.yaml",
    r"/pp-projects-static/congress/bills/(\d+)\.zip": r"bills/\1/govtrack-\1.zip",
    r"/static/data/out/(\w+)/([HS]\d{3})_\1\.csv": r"voteview/\2_\1.csv",
    r"/congress-legislators/committee-membership-current\.yaml": r"committees/membership/*.yaml",
    r"/congress-legislators/([\w-]+\.yaml)": r"*/\1",
    r"/cstewart/www/data/(house|senate)_assignments_103-115-1\.xls": r"committees/\1_assignments*.xls",
    r"/files/bulk-downloads/(\d+)/(\w+\.zip)": r"fec/\1/\2",
}
PAGE = b"<!DOCTYPE html>\n<html><body>Page not found</body></html>"


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send(self, status, body=b"", length=None, **headers):
        self.server.log.append((self.path, status, self.headers))
        self.send_response(status)
        for name, value in {"Content-Length": len(body) if length is None else length, **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        patterns = [
            found.expand(file) for path, file in PATHS.items() if (found := re.fullmatch(path, self.path))
        ]
        files = sorted(self.server.archive.glob(patterns[0])) if patterns else []
        body = files[-1].read_bytes() if files else None
        faults = self.server.faults.get(self.path.rpartition("/")[2])
        fault = faults.pop(0) if faults else None
        if self.path == "/error" or fault == "page":
            self.send(200, PAGE)
        elif isinstance(fault, bytes):
            self.send(200, fault)
        elif fault == "redirect":
            self.send(302, Location="/error")
        elif fault == "cut":
            self.send(200, body[: len(body) // 2], length=len(body))
        elif fault == "truncated":
            self.send(200, body[: len(body) // 2])
        elif fault == "stall":
            self.send(200, body[: len(body) // 2], length=len(body))
            self.server.stalled.set()
            self.server.closing.wait(60)
        elif isinstance(fault, tuple):
            self.send(fault[0], Retry_After=fault[1])
        elif fault or body is None:
            self.send(fault or 404)
        elif self.headers["If-None-Match"] == (tag := f'"{hashlib.md5(body).hexdigest()}"'):
            self.send(304)
        else:
            self.send(200, body, ETag=tag, Last_Modified="Wed, 01 Jan 2020 00:00:00 GMT")


@contextmanager
def serving(archive):
    """`faults` maps a file's name to what goes wrong on each coming request for it, or to the bytes to send."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.archive, server.faults, server.log = archive, {}, []
        server.stalled, server.closing = threading.Event(), threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
