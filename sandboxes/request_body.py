"""Reading a request's body, up to a limit."""

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request


async def read_limited_body(request: Request, max_bytes: int) -> bytes:
    """The whole body. Raises 413 as soon as it passes `max_bytes`, and 400 if the client disconnects."""
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > max_bytes:
                message = f"A request may hold at most {max_bytes // 1024} KiB."
                raise HTTPException(413, message, {"Connection": "close"})
    except ClientDisconnect as error:
        raise HTTPException(400, "The request broke off.") from error
    return body
