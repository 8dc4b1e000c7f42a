from dicemath.storage import people


def test_a_key_opens_only_what_its_kind_is_for(database):
    with database.transaction(writing=True) as connection:
        ana, ben = (people.register(connection, token, 0) for token in ("hers", "his"))
        people.give_key(connection, ana, "CODE", "recovery")
        assert people.person_with(connection, "CODE", ["device"], 0) is None
        assert people.recover(connection, ben, "hers", 0) is None
        assert people.recover(connection, ben, "CODE", 0) == ana
