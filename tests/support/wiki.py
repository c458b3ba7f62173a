"""A MediaWiki API on loopback, which can be made to fail."""

import json
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

FAULTS = ("429", "dropped", "html", "api error")


class Wiki(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pages, self.redirects, self.categories = {}, {}, {}
        self.requests, self.next_faults, self.failure_rate = [], [], 0
        self.retry_after = "0"
        self.rng = random.Random(0)
        self.settings = {
            "endpoint": f"http://127.0.0.1:{self.server_port}/w/api.php",
            "contact": "operator@example.org",
            "requests_per_minute": 600_000,
        }
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def reply(self, query):
        if "cmtitle" in query:
            members = self.categories.get(query["cmtitle"], [])
            start = int(query.get("cmcontinue", 0))
            listed = [
                {"pageid": 1, "ns": 14 if title.startswith("Category:") else 0, "title": title}
                for title in members[start : start + 2]
            ]
            more = {"continue": {"cmcontinue": str(start + 2), "continue": "-||"}}
            return {"query": {"categorymembers": listed}} | (more if members[start + 2 :] else {})
        title = query["titles"]
        if "redirects" in query:
            title = self.redirects.get(title, title)
        if title not in self.pages:
            return {"query": {"pages": {"-1": {"ns": 0, "title": title, "missing": ""}}}}
        page = {"pageid": 7, "ns": 0, "title": title, "extract": self.pages[title]}
        if "info" in query["prop"]:
            page |= {"lastrevid": len(self.pages[title]), "fullurl": f"https://wiki.test/{title}"}
        return {"query": {"pages": {"7": page}}}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        wiki, query = self.server, dict(parse_qsl(urlsplit(self.path).query))
        wiki.requests.append((query, self.headers["User-Agent"]))
        fault = wiki.next_faults.pop(0) if wiki.next_faults else None
        if wiki.rng.random() < wiki.failure_rate:
            fault = wiki.rng.choice(FAULTS)
        if fault == "dropped":
            return
        bodies = {"html": "<html>Error</html>", "api error": '{"error": {"code": "maxlag"}}'}
        body = (bodies.get(fault) or json.dumps(wiki.reply(query))).encode()
        self.send_response(429 if fault == "429" else 200)
        if fault == "429":
            self.send_header("Retry-After", wiki.retry_after)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
