"""Editing a scenario under `prevalens serve`, as the browser shows it."""

from playwright.sync_api import expect
from projects import serving, survey, write

PATIENT = {"timeout": 30_000}


def test_edit_break_and_mend(browser, tmp_path):
    def save(text):
        write(tmp_path, {"scenarios/a.yaml": text})

    save(survey(22))
    with serving(tmp_path) as address, browser.new_context() as context:
        page = context.new_page()
        faults = []
        page.on("pageerror", faults.append)
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.goto(f"{address}a.html")
        main, problems = page.locator("main"), page.locator("#prevalens-problems")
        page.evaluate("scrollTo({top: 700, behavior: 'instant'})")

        save(survey(23))
        expect(main).to_contain_text("23 of 100", **PATIENT)
        page.wait_for_function("() => Math.abs(scrollY - 700) < 30")

        save(survey("</script><b>x"))
        expect(problems).to_contain_text("a.yaml, line 3", **PATIENT)
        expect(main).to_contain_text("23 of 100")
        page.reload()
        expect(problems).to_contain_text("</script><b>x")

        save(survey(23))
        expect(problems).to_have_count(0, **PATIENT)
        save(survey(24))
        expect(main).to_contain_text("24 of 100", **PATIENT)
        assert faults == []
