"""The server's own refusals. Those of the rules are `CairnError`s, and all get status 400."""

from cairn.core.errors import CairnError, UnavailableError
from cairn.core.io.words import number, say
from cairn.server.schemas.lobby import Problem

STATUS_OF = {
    "bad_request": 400,
    "bad_token": 401,
    "no_player": 401,
    "bad_host": 403,
    "bad_invite": 403,
    "bad_origin": 403,
    "bad_link": 403,
    "not_allowed": 403,
    "no_table": 404,
    "not_found": 404,
    "bad_method": 405,
    "too_slow": 408,
    "conflict": 409,
    "damaged_table": 409,
    "id_reused": 409,
    "not_over": 409,
    "not_started": 409,
    "seat_present": 409,
    "stale_decision": 409,
    "table_full": 409,
    UnavailableError.code: 409,
    "too_large": 413,
    "busy": 429,
    "rate_limited": 429,
    "too_many_connections": 429,
    "too_many_tables": 429,
    "internal": 500,
    "storage_unavailable": 503,
    "worker_failed": 503,
}


class ApiError(Exception):
    """A refusal, with one of the codes above. It is put into words for whoever reads it."""

    def __init__(self, code: str, message: str, /, **slots: str | int) -> None:
        super().__init__(message)
        self.code, self._slots = code, slots

    def __str__(self) -> str:
        slots = {k: number(v) if isinstance(v, int) else v for k, v in self._slots.items()}
        return say(self.args[0], **slots)


class StartError(CairnError):
    """The server cannot start as it was asked to."""


REFUSALS = (ApiError, CairnError)


def problem_of(error: ApiError | CairnError) -> Problem:
    return Problem(code=error.code, message=str(error))


def status_of(error: ApiError | CairnError) -> int:
    return STATUS_OF.get(error.code, 400)


def may_pass(error: ApiError | CairnError) -> bool:
    """Whether the same request may succeed later."""
    return status_of(error) in (408, 429, 503)


def no_table() -> ApiError:
    return ApiError("no_table", "there is no such table; it may have been deleted")


def internal_error() -> ApiError:
    return ApiError("internal", "the server went wrong; its log says how")
