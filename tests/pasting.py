"""Sending a paste as its page does: the reading is drawn first, and then she presses the button."""

from lxml import html


def reading_of(client, address, sent):
    """The fields that the reading adds to its form."""
    drawn = client.post(address, sent, headers={"HX-Request": "true"})
    page = html.fromstring(f"<div>{drawn.text}</div>")
    fields = {each.name: each.value or "" for each in page.xpath("//input[@type='hidden']")}
    return fields | {box.name: box.value.removeprefix("\n") for box in page.xpath("//textarea")}


def look_and_save(client, address, sent):
    drawn = reading_of(client, address, sent)
    # A deck's reading takes its uploads over, and a word list's file is sent again.
    sent = {name: value for name, value in sent.items() if name not in ("table", "photos")}
    if "file" in sent:
        sent["file"].seek(0)
    return client.post(address, sent | drawn)
