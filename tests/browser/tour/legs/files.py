"""Backups, moving a class, and what is kept."""

from dicemath.storage import people, staff
from tests.browser.devices import ask
from tests.browser.tour.tour import button, named, peek, press, wait_for
from tests.words.made_up import said


def _choose(page, label, file):
    with page.expect_file_chooser() as choosing:
        button(page, label).click()
    choosing.value.set_files(file)


def moving(tour):
    page = tour.device()
    page.goto("/privacy")
    ask(page, "save_class", name=said("Maple"), pupils=[said("Zoe")])
    ask(page, "add_learner", name=said("Kit"))
    press(page, "Move to another dicemath")
    with page.expect_download() as saving:
        page.get_by_role("link", name=named("Save …Maple… as a file")).click()
    _choose(page, "Add a file", saving.value.path())
    press(page, "Done")


def backups(tour):
    page, database = tour.device(), tour.server.engine.database
    page.goto("/")
    ask(page, "add_learner", name=said("Kit"))
    [key] = (each["value"] for each in page.context.cookies() if each["name"] == "dicemath")
    person = tour.server.run(database.read(people.device_with, key, 0)).person
    account = staff.Account(person, said("Keeper"), "keeper", administrator=True)
    tour.server.run(database.write(staff.save, account, 0))
    page.goto("/school/backups")
    with page.expect_download():
        press(page, "Save a backup")
    wait_for(page, ".setting")
    peek(page, "Go back to this")
