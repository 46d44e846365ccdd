"""A server on loopback that gives whatever replies a test has lined up."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class MockServer:
    """A reply is (status, headers, body), or a function from the request to one. The last is repeated."""

    def __init__(self, test, *replies):
        self.replies = list(replies)
        self.requests = []
        mock = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                request = {"path": self.path, "headers": self.headers, "body": json.loads(body or "null")}
                mock.requests.append(request)
                reply = mock.replies.pop(0) if len(mock.replies) > 1 else mock.replies[0]
                status, headers, content = reply(request) if callable(reply) else reply
                self.send_response(status)
                for name, value in {"Content-Length": len(content), **headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

            do_GET = do_POST = answer

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.handle_error = lambda *_: None
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()
        test.addCleanup(self.close)

    def close(self):
        self.server.shutdown()
        self.server.server_close()
