import zipfile
from datetime import date

from congress_platform.simulation.archive import write_archive


def test_a_later_day_keeps_the_gifts_of_an_earlier_one(tmp_path):
    def gifts(day):
        write_archive(tmp_path / str(day), house_bills=20, until=day)
        with zipfile.ZipFile(tmp_path / str(day) / "fec/2016/pas216.zip") as zipped:
            return set(zipped.read("pas2.txt").splitlines())

    assert set() < gifts(date(2015, 1, 15)) < gifts(date(2015, 1, 20))
