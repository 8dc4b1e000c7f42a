"""`lib/dom.js`: what a person has typed or focused survives each new drawing."""

import pytest

from tests.browser.devices import Devices
from tests.live import LiveServer


@pytest.fixture(scope="module")
def run(browser, tmp_path_factory):
    """Runs a function's body, which has `h`, `draw(...children)` and the empty `root`."""
    database = tmp_path_factory.mktemp("dom") / "dicemath.db"
    with LiveServer(database) as server, Devices(browser, server) as devices:
        page = devices.new()
        page.goto("/join")
        page.locator("main form").wait_for()
        yield lambda body: page.evaluate(
            """async () => {
              const main = document.querySelector("script[type=module]").src;
              const { h, render } = await import(new URL("lib/dom.js", main));
              const root = document.createElement("div");
              document.body.replaceChildren(root);
              const draw = (...children) => render(root, ...children);
            """
            + body
            + "}"
        )


def test_the_focus_survives_every_reordering(run):
    tried, wrong = run("""
      const orders = (keys) => keys.length < 2 ? [keys]
        : [...keys].flatMap((key) => orders(keys.replace(key, "")).map((rest) => key + rest));
      const list = (keys) => [...keys].map((key) => h("p", { key }, h("button", { id: key }, key)));
      const cases = orders("abcde").flatMap((order) => [..."abcd"].map((key) => [order, key]));
      return [cases.length, cases.filter(([order, key]) => {
        draw(list("abxcd"));
        const button = document.getElementById(key);
        let blurred = false;
        button.focus();
        button.onblur = () => { blurred = true };
        draw(list(order));
        return blurred || document.activeElement !== button || root.textContent !== order;
      })];
    """)
    assert (tried, wrong) == (480, [])


FIELDS = {
    "bare": "(id) => h('input', { id })",
    "wrapped": "(id) => h('label', null, id, h('input', { id }))",
    "textarea": "(id) => h('textarea', { id })",
    "named": "(id) => h('label', null, id, h('input', { id, name: id }))",
    "labelled": "(id) => h('p', null, h('input', { id, 'aria-label': id }))",
}
LEFT_OUT = "(on) => [on && field('other'), field('mine')]"
FILTERED = "(on) => (on ? ['other', 'mine'] : ['mine']).map(field)"


@pytest.mark.parametrize("appears", ["true", "false"])
@pytest.mark.parametrize(
    ("field", "form"),
    [*((field, LEFT_OUT) for field in FIELDS), ("named", FILTERED), ("labelled", FILTERED)],
)
def test_typing_stays_in_its_field_as_a_neighbour_comes_or_goes(run, field, form, appears):
    assert run(f"""
      const field = {FIELDS[field]}, form = {form};
      draw(form(!{appears}));
      Object.assign(document.getElementById("mine"), {{ value: "half" }}).focus();
      draw(form({appears}));
      const text = (id) => document.getElementById(id)?.value ?? "";
      return [text("mine"), text("other"), document.activeElement.id];
    """) == ["half", "", "mine"]


@pytest.mark.parametrize(
    ("field", "form"),
    [
        *((field, "(on) => [on && field('b'), !on && field('a')]") for field in FIELDS),
        *((field, "(on) => field(on ? 'b' : 'a')") for field in ("named", "labelled")),
    ],
)
def test_a_field_that_replaces_another_starts_empty(run, field, form):
    assert run(f"""
      const field = {FIELDS[field]}, form = {form};
      draw(form(false));
      document.getElementById("a").value = "half";
      draw(form(true));
      return [document.getElementById("b").value, root.children.length];
    """) == ["", 1]


def test_a_button_that_appears_does_not_take_its_neighbour_s_focus(run):
    focused = run("""
      const row = (on) => draw(on && h("button", null, "Delete"), h("button", null, "Save"));
      row(false);
      root.firstChild.focus();
      row(true);
      return document.activeElement.textContent;
    """)
    assert focused == "Save"


def test_an_element_is_updated_in_place_until_its_key_changes(run):
    assert run("""
      draw(h("p.a", { key: 1, title: "old", style: { color: "red" } }, "one"));
      const first = root.firstChild;
      draw(null, [h("p.a", { key: 1, class: ["b", false], "aria-busy": false }, "<b>", 2)]);
      const { className, title, ariaBusy, style, textContent } = first;
      const updated = [first.isConnected, className, title, ariaBusy, style.color, textContent];
      draw(h("p.a", { key: 2 }));
      return [...updated, first.isConnected];
    """) == [True, "a b", "", "false", "", "<b>2", False]
