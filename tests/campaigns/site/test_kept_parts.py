from django.template import Context, Engine

ROWS = """{% for row in rows %}{% kept row.id row %}
{% kept row.id row.name %}{{ row.name }}{{ note }}{% endkept %}:{{ row.load }}
{% endkept %}{% endfor %}"""


def test_a_part_inside_a_row_stays_kept_while_the_row_does():
    template, parts = Engine.get_default().from_string(ROWS), {}

    def draw(note, name, load):
        nonlocal parts
        earlier, parts = parts, {}
        rows = [{"id": 1, "name": name, "load": load}]
        values = {"rows": rows, "note": note, "kept_parts": (earlier, parts)}
        return template.render(Context(values)).strip()

    assert draw("¹", "Tim", 5) == "Tim¹:5"
    assert draw("²", "Tim", 5) == "Tim¹:5"
    assert draw("³", "Tim", 6) == "Tim¹:6"
    assert draw("⁴", "Tom", 6) == "Tom⁴:6"
