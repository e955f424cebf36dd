import pytest

from cookgraph.extractor.stages.ingredients import parse_line


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("4 units lemon", ("lemon", 4, None, None)),
        ("2.0 nan eggs", ("egg", 2, None, None)),
        ("2 cups or thereabouts rice", ("rice", 2, "cup", None)),
        ("1 end cut pork loin", ("pork loin", 1, None, None)),
        ("2 items onions", ("onion", 2, None, None)),
        ("2 md potatoes", ("potato", 2, None, None)),
        ("2 cups or so milk", ("milk", 2, "cup", None)),
        ("2.0 None leeks", ("leek", 2, None, None)),
        ("(2) 14 oz. cans coconut milk", ("coconut milk", 2, "can", "14 oz")),
        ("(14 oz) can coconut milk", ("coconut milk", 1, "can", "14 oz")),
        ("3 - 28 oz cans tomatoes", ("tomato", 3, "can", "28 oz")),
        ("1/2 + 1/4 cup milk", ("milk", 0.75, "cup", None)),
        ("2 sticks (1 cup) butter", ("butter", 2, "stick", None)),
        ("(6) eggs", ("egg", 6, None, None)),
        ("[Glaze] 50 g butter", ("butter", 50, "g", None)),
    ],
)
def test_fillers_and_brackets_around_an_amount_stay_out_of_the_name(line, expected):
    food = parse_line(line)
    assert (food.name, food.quantity, food.unit, food.package) == expected
