"""One view for an iframe in someone else's page. It needs no session, cookie or storage."""

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from svm_ui.frontend.assets import scripts_path
from svm_ui.pages import PAGES
from svm_ui.slides.document import html_page

_NO_SCRIPT = "A script of SVM Playground did not load. Check the connection, and reload the page."


def embedded(request: Request) -> Response:
    page = request.path_params["page"]
    if page not in PAGES:
        return Response(f"There is no such page. Use one of {', '.join(PAGES)}.", 404)
    body = f"""<div id="view"></div>
<script src="{scripts_path()}/embed.js" onerror="this.before('{_NO_SCRIPT}')"></script>"""
    head = '<base href="../../">'
    return HTMLResponse(
        html_page(PAGES[page].title, body, style="svm-page svm-embedded", head=head)
    )
