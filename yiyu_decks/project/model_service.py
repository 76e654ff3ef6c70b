"""A client for an OpenAI-compatible chat completions service. No text leaves this module with the key in it."""

import ipaddress
import json
import os
import re
import time
import urllib.request
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http.client import HTTPException, HTTPResponse, IncompleteRead
from math import ceil
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qsl, quote, urlsplit

from yiyu_decks import __version__
from yiyu_decks.core.findings import NOWHERE, Finding, InputError, refuse
from yiyu_decks.messages import say

USUAL_SECONDS = 300
MOST_BYTES = 2 * 1024 * 1024
_RETRIES, _LONGEST_WAIT = 2, 20
_ENDPOINT = "/chat/completions"
_HIDDEN = "[…]"
_STATUSES = {
    401: "model-unauthorised",
    402: "model-quota",
    403: "model-unauthorised",
    404: "model-not-found",
    405: "model-not-found",
    408: "model-timeout",
    429: "model-rate-limit",
}
_STATUS_CLASSES = {3: "model-redirect", 5: "model-server-error"}


class Reply(NamedTuple):
    status: int
    document: object
    """None unless it is JSON."""
    wait: int | None
    """The seconds that Retry-After asks for."""

    @property
    def is_out_of_credit(self) -> bool:
        """It has the status of a rate limit, but waiting does not help."""
        return "insufficient_quota" in (_at(self.document, "error", "type"), _at(self.document, "error", "code"))


class Service:
    """The one that the environment names. Making it sends nothing."""

    def __init__(self, model: str) -> None:
        self._key = _variable("YIYU_MODEL_KEY")
        self._url = _endpoint(_variable("YIYU_MODEL_URL"))
        self._seconds = _seconds(_variable("YIYU_MODEL_TIMEOUT"))
        in_url = [value for name, value in parse_qsl(self._url.query) if re.search("(?i)key|token|secret|sig", name)]
        self._secrets = [form for each in (self._key, *in_url) if each for form in (each, quote(each, safe=""))]
        self._model = model
        self.model, self.host = self._without_key(model), self._without_key(self._url.netloc)
        if not re.fullmatch("[!-~]*", self._key):
            raise refuse("model-key-invalid")
        is_near = _is_near(self._url.hostname or "")
        if self._secrets and self._url.scheme == "http" and not is_near:
            raise refuse("model-key-exposed", host=self.host)
        # With no handler for redirects, none is followed: it would carry the key elsewhere.
        self._opener = urllib.request.OpenerDirector()
        proxies = urllib.request.ProxyHandler({} if is_near else None)
        for handler in (proxies, urllib.request.HTTPHandler(), urllib.request.HTTPSHandler()):
            self._opener.add_handler(handler)

    def ask(self, prompt: str) -> str:
        """The model's whole answer, or else `InputError`."""
        reply = self._post(prompt)
        for _ in range(_RETRIES):
            if reply.status not in (429, 503) or reply.is_out_of_credit:
                break
            if reply.wait is None or reply.wait > _LONGEST_WAIT:
                break
            time.sleep(reply.wait)
            reply = self._post(prompt)
        if reply.status != 200 or _at(reply.document, "error"):
            raise self._rejection(reply)
        return self._without_key(self._content(_at(reply.document, "choices", 0)))

    def failure(self, code: str, said: object = None, **details: object) -> InputError:
        """`said` is the service's own account, if it is text."""
        text = " ".join(self._without_any_of_the_key(said[:2000]).split())[:200] if isinstance(said, str) else ""
        details |= {"host": self.host, "model": self.model, "seconds": self._seconds}
        return InputError([Finding(code, NOWHERE, details | {"said": text and say("prompts.said", text=text)})])

    def _post(self, prompt: str) -> Reply:
        # Nothing optional is set, since services and models differ in what they accept.
        body = {"model": self._model, "messages": [{"role": "user", "content": prompt}]}
        headers = {"Content-Type": "application/json", "User-Agent": f"yiyu-decks/{__version__}"}
        headers |= {"Authorization": f"Bearer {self._key}"} if self._key else {}
        request = urllib.request.Request(self._url.geturl(), json.dumps(body).encode(), headers)
        deadline = time.monotonic() + self._seconds
        try:
            with self._opener.open(request, timeout=self._seconds) as response:
                return Reply(response.status, _parsed(self._body(response, deadline)), _wait(response))
        except IncompleteRead:
            failure = self.failure("model-cut-short")
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", error)
            reason = self._without_any_of_the_key(str(cause))[:200]
            is_late = isinstance(cause, TimeoutError)
            failure = self.failure("model-timeout" if is_late else "model-unreachable", reason=" ".join(reason.split()))
        raise failure  # out here it has no context, which could hold the address

    def _body(self, response: HTTPResponse, deadline: float) -> bytes:
        body = bytearray()
        while chunk := response.read1(65536):
            body += chunk
            if len(body) > MOST_BYTES:
                raise self.failure("model-answer-huge")
            if time.monotonic() > deadline:
                raise TimeoutError
        if response.length:
            raise IncompleteRead(b"")
        return bytes(body)

    def _rejection(self, reply: Reply) -> InputError:
        document, status = reply.document, reply.status
        code = _STATUSES.get(status) or _STATUS_CLASSES.get(status // 100, "model-rejected")
        said = _at(document, "error", "message") or _at(document, "error") or _at(document, "message")
        wait = say("prompts.wait", seconds=reply.wait) if reply.wait else say("prompts.wait_a_while")
        return self.failure("model-quota" if reply.is_out_of_credit else code, said, status=status, wait=wait)

    def _content(self, choice: object) -> str:
        content, refusal = _at(choice, "message", "content"), _at(choice, "message", "refusal")
        if refusal or _at(choice, "finish_reason") == "content_filter":
            raise self.failure("model-refused", refusal)
        if _at(choice, "finish_reason") == "length":
            raise self.failure("model-cut-short")
        if isinstance(content, list):  # some services answer in parts
            content = "".join(text for part in content if isinstance(text := _at(part, "text"), str))
        if not isinstance(content, str):
            raise self.failure("model-malformed")
        return content

    def _without_key(self, text: str) -> str:
        """A placeholder such as 1 or x, which local servers are given, is no secret and would match anything."""
        for secret in self._secrets:
            text = text.replace(secret, _HIDDEN) if len(secret) > 3 else text
        return text

    def _without_any_of_the_key(self, text: str) -> str:
        """Services quote a wrong key with only its middle starred out."""
        pieces = {"***", *(secret[at : at + 8] for secret in self._secrets for at in range(len(secret) - 7))}
        return re.sub(
            "[!-~]+", lambda run: _HIDDEN if any(map(run[0].__contains__, pieces)) else run[0], self._without_key(text)
        )


def _variable(name: str) -> str:
    """Windows' `set` keeps the quotes."""
    return os.environ.get(name, "").strip().strip("\"'")


def _endpoint(text: str) -> SplitResult:
    if not text:
        raise refuse("model-no-service")
    with suppress(ValueError):
        url = urlsplit(text)
        is_plain = re.fullmatch("[!-~]+", text) and "@" not in url.netloc
        if is_plain and url.scheme in ("http", "https") and url.hostname and url.port != 0:
            base = url.path.rstrip("/")
            return url._replace(path=base if base.endswith(_ENDPOINT) else (base or "/v1") + _ENDPOINT, fragment="")
    raise refuse("model-url-invalid")


def _seconds(text: str) -> float:
    if text and not (re.fullmatch(r"[0-9]{1,5}(\.[0-9]+)?", text) and float(text)):
        raise refuse("model-timeout-invalid")
    return float(text or USUAL_SECONDS)


def _is_near(host: str) -> bool:
    """On this computer or a private network. Any other name could lead anywhere."""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_private
    return host == "localhost"


def _parsed(body: bytes) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(body)
    return None


def _wait(response: HTTPResponse) -> int | None:
    """Retry-After is a number of seconds, or a date."""
    text = response.headers.get("Retry-After", "")
    with suppress(ValueError, OverflowError):
        return max(0, ceil(float(text)))
    with suppress(ValueError, OverflowError):
        return max(0, ceil(parsedate_to_datetime(text).timestamp() - time.time()))
    return None


def _at(value: object, *path: str | int) -> object:
    """None where the document has another shape."""
    for step in path:
        if isinstance(value, list) and isinstance(step, int):
            value = value[step] if step < len(value) else None
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value
