"""The watch that every browser test stands under does notice faults."""

import pytest

POLICY = {"content-security-policy": "default-src 'self'"}


@pytest.mark.parametrize(
    ("html", "script", "reported"),
    [
        ("", "missing()", "missing is not defined"),
        ("", "Promise.reject(new Error('unheard'))", "unheard"),
        ("", "console.error('complaint')", "complaint"),
        ("", "fetch('/reply/500')", "status of 500"),
        ("<p style='color: red'>", "", "CSP violation"),
        ("", "fetch('/reply/409').then(() => fetch('/reply/lost')).catch(() => {})", None),
    ],
)
def test_faults_in_a_page_are_noticed_but_refusals_and_lost_requests_are_not(
    new_page, page_errors, html, script, reported
):
    page = new_page()
    body = f"{html}<script src='/script.js'></script>"
    page.route("/page", lambda r: r.fulfill(body=body, content_type="text/html", headers=POLICY))
    page.route("/script.js", lambda r: r.fulfill(body=script, content_type="text/javascript"))
    page.route("/reply/500", lambda route: route.fulfill(status=500))
    page.route("/reply/409", lambda route: route.fulfill(status=409))
    page.route("/reply/lost", lambda route: route.abort())
    page.goto("/page", wait_until="networkidle")
    assert (reported in "\n".join(page_errors)) if reported else not page_errors
    page_errors.clear()
