"""Firefox 102 and WebKit, through WebDriver, since Playwright drives only its own builds."""

import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from dicemath.app.core.registry import GAMES
from tests.browser.hands import UNHURRIED
from tests.needs import need

_WATCH = """
  window.errors = [];
  addEventListener("error", ({ error }) => error && errors.push(`${error}\\n${error.stack}`));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
_IN_SIGHT = """
  const [selector, name] = arguments;
  return [...document.querySelectorAll(selector)].filter((each) =>
    each.getClientRects().length && each.getAttribute("aria-disabled") !== "true" &&
    new RegExp(name).test(each.getAttribute("aria-label") ?? each.textContent));
"""
_NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)


@contextmanager
def firefox_102():
    geckodriver = need("firefox-102")
    options = webdriver.FirefoxOptions()
    options.binary_location = str(Path(geckodriver).with_name("FirefoxApp") / "firefox")
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        assert driver.capabilities["browserVersion"].startswith("102.")
        yield driver


@contextmanager
def webkit():
    program = need("webkit")
    with _screen() as display:
        env = {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(program, env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def _screen():
    """WebKitGTK has no headless mode. Xvfb takes a free display, and prints its number."""
    command = [need("xvfb"), "-displayfd", "1", "-screen", "0", "1920x1400x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


class Window:
    """One page. Cookies go by host name, so windows at two names are two devices."""

    def __init__(self, driver, url, size):
        self._driver, self._url = driver, url
        driver.switch_to.new_window("window")
        self._handle = driver.current_window_handle
        self.resize(size)
        self.goto("/join?lang=en-GB")
        for game in GAMES:
            self.run(f"localStorage['dicemath.taught.{game}'] = true")

    @property
    def driver(self):
        if self._driver.current_window_handle != self._handle:
            self._driver.switch_to.window(self._handle)
        return self._driver

    @property
    def url(self):
        return self.driver.current_url

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition):
        return WebDriverWait(self, 20, 0.05, _NOT_YET).until(lambda _: condition())

    def resize(self, size):
        """The page's size, without the browser's bars."""

        def fits():
            width, height, bars = self.run(
                "return [innerWidth, innerHeight, outerHeight - innerHeight]"
            )
            if (width, height) != size:
                self.driver.set_window_size(size[0], size[1] + bars)
            return (width, height) == size

        self.until(fits)

    def goto(self, path):
        self.driver.get(self._url + path)
        self.run(UNHURRIED + _WATCH)
        self.find("main *")

    def close(self):
        errors = self.run("return window.errors")
        self.driver.close()
        self._driver.switch_to.window(self._driver.window_handles[0])
        assert errors == []

    def all(self, selector, name=""):
        """What is in sight and not disabled, by a pattern for its label or else its text."""
        return self.run(_IN_SIGHT, selector, name)

    def find(self, selector, name=""):
        try:
            return self.until(lambda: self.all(selector, name))[0]
        except exceptions.TimeoutException:
            shown = self.driver.find_element(By.TAG_NAME, "body").text
            raise AssertionError(f"No {selector} {name!r} in: {shown}") from None

    def press(self, name, selector="button"):
        self.until(lambda: self.find(selector, name).click() or True)

    def tap_out(self, equation):
        signs = {"+": "plus", "−": "minus", "×": "times", "=": "equals"}
        for token in re.findall(r"\d+|\S", equation):
            self.press(f"^{signs.get(token, f'Die {token}')}$", "answer-pad button")

    def boxes(self, selector):
        """Where things are, once they have stopped moving."""
        self.find(selector)
        self.driver.execute_async_script(
            """requestAnimationFrame(() => requestAnimationFrame(() => {
              for (const each of document.getAnimations()) {
                if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
              }
              arguments[0]();
            }))"""
        )
        return self.run(
            """return [...document.querySelectorAll(arguments[0])]
              .filter((each) => each.getClientRects().length)
              .map((each) => ({
                ...each.getBoundingClientRect().toJSON(),
                font: parseFloat(getComputedStyle(each).fontSize),
              }))""",
            selector,
        )
