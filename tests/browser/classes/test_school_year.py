from playwright.sync_api import expect

from tests.browser.devices import PHONE, assert_accessible, button

REGISTER = """Student ID,Surname,Forename,Class,Role
71,Lee,Adam,4A,student
72,Roy,Zoé,4A,student
73,Roy,Émile,4A,student
74,Lee,Adam,5B,student
75,Li,Bo,6C,student
90,Bell,Ruth,4A,teacher
"""


def paste(page, opener, text):
    button(page, opener).click()
    page.get_by_label("Names").fill(text)
    expect(page.get_by_role("region", name="Preview")).to_be_visible()


def confirm(page, title, label):
    button(page.get_by_role("dialog", name=title), label).click()


def test_a_school_is_imported_updated_and_moved_up(device):
    page = device(PHONE)
    page.goto("/class")
    paste(page, "Save a class", REGISTER)
    expect(page.get_by_label("The class's name")).to_have_count(0)
    button(page, "Save").click()
    expect(page.locator(".new-classes li")).to_have_text(["4A", "5B", "6C"])
    confirm(page, "Check the changes", "Save")
    page.get_by_role("link", name="4A").click()
    button(page, "Pupils").click()
    pupils = page.locator("main .name-grid button")
    expect(pupils).to_have_text(["Adam Lee", "Émile Roy", "Zoé Roy"])

    paste(page, "Add pupils", "Adam Lee\nZoé Roy\nCy Wu")
    button(page, "Save").click()
    expect(page.get_by_role("checkbox", name="Émile Roy")).to_be_checked()
    assert_accessible(page)
    confirm(page, "Check the changes", "Save")
    expect(pupils).to_have_text(["Adam Lee", "Cy Wu", "Zoé Roy"])
    page.get_by_text("Archived pupils").click()
    button(page, "Restore").click()
    button(page, "Émile Roy").click()
    button(page, "Move to another class").click()
    button(page, "5B").click()
    expect(pupils).to_have_count(3)

    page.goto("/class")
    button(page, "A new school year").click()
    assert_accessible(page)
    button(page, "Start the new year").click()
    classes = page.locator("section .saved-class")
    expect(classes).to_have_text(["5A3 pupils", "6B2 pupils"])
    page.get_by_text("Archived classes").click()
    page.get_by_role("link", name="6C").click()
    button(page, "Erase for good").first.click()
    confirm(page, "Erase 6C for good?", "Erase for good")
    expect(page.locator("details .saved-class")).to_have_count(2)


def test_the_preview_asks_where_a_list_can_be_read_in_two_ways(device):
    page = device(PHONE)
    page.goto("/class")
    paste(page, "Save a class", "García López, Ana María\nPérez Ruiz, José Luis")
    page.get_by_label("The class's name").fill("3A")
    page.get_by_role("button", name="2 pupils").click()
    button(page, "Save").click()
    button(page, "Pupils").click()
    names = ["García López, Ana María", "Pérez Ruiz, José Luis"]
    expect(page.locator(".name-grid button")).to_have_text(names)
