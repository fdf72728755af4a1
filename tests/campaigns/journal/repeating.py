def repeated(browser, name, /, *args, **data):
    """A tap that must find its work done and change nothing. Returns the reply's text."""
    table = browser.table
    before = table.rows(), table.campaign.revision
    reply = browser.tap(name, *args, **data)
    assert (reply.status_code, reply["Haversack-Outcome"]) == (200, "saved"), reply.text
    assert "Done already" in reply.text
    assert (table.rows(), table.campaign.revision) == before
    return reply.text
