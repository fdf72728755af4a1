from campaigns.web.routes import to


def test_a_page_of_the_first_release_is_made_to_reload_and_a_program_is_not(table):
    sheet = to(table.id, "sheet", table.hero)
    for shown, is_page in (("0a1b -", True), ("0a1b", False)):
        headers = {"HX-Current-URL": f"http://testserver{sheet}#rest", "Haversack-Shown": shown}
        refresh = table.owner.get(sheet, headers=headers)
        assert (refresh.get("Haversack-Outcome") == "refused") == is_page
        reply = table.owner.send(to(table.id, "damage", table.hero), {"amount": 1}, **headers)
        assert reply["Haversack-Outcome"] == "saved"
        assert (f'data-goes-to="{sheet}"' in reply.text) == is_page
