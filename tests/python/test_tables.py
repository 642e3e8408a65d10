"""The length of a journal's table is found from its file alone."""

import pytest

from webapp.programs.record import _count_rows


@pytest.mark.parametrize("row_bytes", [1, 4, 12])
@pytest.mark.parametrize("unwritten", [0, 1, 5000])
def test_every_written_row_is_counted(tmp_path, row_bytes, unwritten):
    for rows in (0, 1, 2, 15, 16, 17, 255, 256, 257, 4097):
        row = b"\1".ljust(row_bytes, b"\0")
        (tmp_path / "table").write_bytes(row * rows + bytes(row_bytes * unwritten))
        assert _count_rows(tmp_path / "table", row_bytes) == rows
