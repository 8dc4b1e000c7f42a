"""Tests supply a page's time, as they do a server's, so that a slow machine misses nothing.

Its steady timer stands still, so a room's time is just what the server last said, and what is
shown for a moment stays. Its date is the server's first. Other timers run as usual.
"""

from playwright.sync_api import expect

STILL = r"""{
  const start = window.setTimeout;
  let [now, held] = [0, []];
  performance.now = () => now;
  window.setTimeout = (work, wait, ...given) => {
    // These two take away a toast, and the news of a badge.
    if (!/at (toast|showNext) /.test(new Error().stack)) return start(work, wait, ...given);
    held.push({ work, at: now + wait });
  };
  window.passTime = (milliseconds) => {
    now += milliseconds;
    const due = held.filter(({ at }) => at <= now);
    held = held.filter(({ at }) => at > now);
    for (const { work } of due) work();
  };
}"""


def dated(milliseconds):
    """A script that stops the calendar there, unless `set_date` has done so elsewhere."""
    return f"""{{
      window.dateNow ??= {milliseconds};
      Date.now = () => dateNow;
      window.Date = new Proxy(Date, {{
        construct: (Real, given) => new Real(...(given.length ? given : [dateNow])),
      }});
    }}"""


def set_date(page, moment):
    script = f"window.dateNow = {moment.timestamp() * 1000}"
    page.add_init_script(script)
    page.evaluate(script)


def pass_page_time(page, seconds):
    """First `expect` the start of whatever is to end."""
    page.evaluate("(milliseconds) => passTime(milliseconds)", seconds * 1000)


def count_down(server, *pages):
    """Through the seconds before a class's race or board."""
    for page in pages:
        expect(page.locator(".countdown")).to_be_visible()
    server.pass_time(4)
    for page in pages:
        pass_page_time(page, 4)


def let_time_run(page):
    """Until the page is next loaded. For the end of something whose start does not show."""
    page.evaluate("setInterval(() => passTime(100), 100)")
