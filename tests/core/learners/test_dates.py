from datetime import date

import pytest

from core.learners.dates import Calendar, DayError, find_day

MONDAY = Calendar(date(2027, 1, 4))


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("on Friday", "2027-01-08"),
        ("monday", "2027-01-11"),
        ("next Friday", "2027-01-15"),
        ("Friday 22nd January", "2027-01-22"),
        ("Friday 22nd", "2027-01-22"),
        ("Friday, 2nd round", "2027-01-08"),
        ("Friday in two weeks", "2027-01-22"),
        ("last Friday", "2027-01-01"),
        ("29 feb", "2028-02-29"),
        ("jan 2", "2028-01-02"),
        ("March 14, 2027 at 10:30", "2027-03-14"),
        ("2027-03-14", "2027-03-14"),
        ("3/4", "2027-04-03"),
        ("3/14", "2027-03-14"),
        ("the 20th", "2027-01-20"),
        ("in two weeks", "2027-01-18"),
        ("the day after tomorrow", "2027-01-06"),
        ("friday 10:00-11:00", "2027-01-08"),
        ("on friday, 3 rounds", "2027-01-08"),
        ("in London next week on friday", "2027-01-15"),
        ("moved from monday to friday", "2027-01-08"),
        ("friday the fifteenth", "2027-01-15"),
        ("week on friday", "2027-01-15"),
        ("tmrw", "2027-01-05"),
        ("in 3 weeks", "2027-01-25"),
        ("two weeks from now", "2027-01-18"),
        ("a week on friday", "2027-01-15"),
        ("in a fortnight", "2027-01-18"),
        ("Thursday 18 March", "2027-03-18"),
        ("in twenty-one days", "2027-01-25"),
        ("2 weeks from tomorrow", "2027-01-19"),
        ("in 2 weeks and 3 days", "2027-01-21"),
        ("in 2 months", "2027-03-04"),
        ("friday next week", "2027-01-15"),
        ("next week on tuesday", "2027-01-12"),
        ("in 2 weeks on friday", "2027-01-22"),
        ("the 5th of next month", "2027-02-05"),
        ("they rang today, it is on Friday at 3pm", "2027-01-08"),
        ("march the 18th", "2027-03-18"),
        ("14/3/27", "2027-03-14"),
        ("14.03.2027", "2027-03-14"),
        ("18th of March", "2027-03-18"),
        ("14mar", "2027-03-14"),
        ("sept. 5", "2027-09-05"),
        ("2027-03-04", "2027-03-04"),
        ("a 2 day onsite on friday", "2027-01-08"),
        ("the 2nd round may be hard, call +1 415-555-0132", None),
    ],
)
def test_a_day_is_read_as_people_write_it(text, day):
    assert find_day(text, MONDAY) == (day and date.fromisoformat(day))


@pytest.mark.parametrize(
    "text",
    [
        *("Monday 18 March", "18 March (Mon)", "Friday 21st", "tomorrow, Friday", "Mon 2027-03-18", "31 february"),
        *("next week", "end of next month", "in a few days", "mid-March", "monday or tuesday", "friday after next"),
        *("first monday in march", "the week of 18 march", "in 2-3 weeks", "in 1.5 weeks", "a week on monday"),
        *("the friday after easter", "18 or 19 march", "in a week and a half", "45 march", "13/13", "mon-fri"),
        *("between 3 and 5 March", "half a month from now"),
    ],
)
def test_words_that_name_no_one_day_are_asked_about(text):
    with pytest.raises(DayError):
        find_day(text, MONDAY)
