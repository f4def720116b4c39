import io
import sys

from prevalens.publish import console


def test_control_characters_are_shown_not_obeyed(capsys):
    console.note("a\x1b[2Jb\r\x9b\u202e\nLiège")
    assert capsys.readouterr() == ("", "a\\x1b[2Jb\\r\\x9b\\u202e\nLiège\n")


def test_a_legacy_console_gets_what_it_can_show(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp437", newline=""))
    console.write("Liège 東")
    assert sys.stdout.buffer.getvalue() == "Liège ?\n".encode("cp437")


def test_progress_is_ten_plain_lines_or_a_bar(capsys, monkeypatch):
    for done in range(1, 201):
        console.progress(done, 200)
    assert capsys.readouterr().err.splitlines() == [
        f"{n} of 200 reports" for n in range(20, 201, 20)
    ]
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    console.progress(1, 2)
    assert capsys.readouterr().err == f"[{'#' * 15}{' ' * 15}] 1 of 2 reports\r"


def test_redirected_output_is_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "cp1252", newline=""))
    console.redirect_as_utf8()
    console.write("Łódź")
    console.note("Łódź")
    assert sys.stdout.buffer.getvalue() == sys.stderr.buffer.getvalue() == "Łódź\n".encode()
