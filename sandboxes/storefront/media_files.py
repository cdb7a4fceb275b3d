"""Serving the files of a shop's `media/` folder."""

from anyio import to_thread
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from shoptwin.sandboxes.picture_drawing.on_demand_product_pictures import draw_on_demand
from shoptwin.sandboxes.shop import Shop


class ShopMediaFiles(StaticFiles):
    """A shop's pictures. A product's drawing that has no file yet is drawn when it is first asked for."""

    def __init__(self, shop: Shop) -> None:
        super().__init__(directory=shop.folder / "media")
        self._shop = shop

    async def get_response(self, path: str, scope: Scope) -> Response:
        """The file at this path, or else its drawing, which is made off the event loop."""
        try:
            return await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code != 404:
                raise
            picture = await to_thread.run_sync(draw_on_demand, self._shop, path.replace("\\", "/"))
            if picture is None:
                raise
            return Response(picture, media_type="image/jpeg")
