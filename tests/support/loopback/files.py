"""Attachments, whoever uploaded them."""

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.wire import Upload
from tests.support.messages import Json, Readable


class Files:
    def __init__(self) -> None:
        self.address = ""
        self._files: dict[str, Upload] = {}

    def attach(self, upload: Upload) -> Json:
        file_id = str(payloads.snowflake())
        self._files[file_id] = upload
        url = f"{self.address}/attachments/{file_id}"
        size = len(upload.data)
        return {"id": file_id, "filename": upload.name, "size": size, "url": url, "proxy_url": url}

    def of(self, card: Readable) -> dict[str, bytes]:
        """A message's files, by name."""
        return dict(self._files[file["id"]] for file in card.payload["attachments"])

    async def download(self, request: web.Request) -> web.Response:
        return web.Response(body=self._files[request.match_info["file"]].data)
