"""Where a page is. Playwright's own `page.url` hears of a move only some time afterwards."""

import re


def url_of(page):
    return page.evaluate("location.href")


def id_in(page):
    """Of the room, class or learner on show."""
    return re.split("[?#]", url_of(page))[0].rpartition("/")[2]
