"""One content, saved as Markdown, HTML, Word, PDF, CSV and Excel."""

import datetime
import zipfile

import docx
import openpyxl
import pytest
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from tcse.generation.preview import preview_source, settings_for
from tcse.sources.documents import MAX_DOCUMENT_BYTES

TITLE = "Travel policy"
TABLE = [["Effective from", "Mileage rate"], ["1 April 2019", "$0.52"], ["1 April 2022", "$0.58"]]
PROSE = "From 1 July 2021, the meal allowance is $60. It rose to $75 on 1 March 2024."
RATES = [("mileage rate", "$0.52", "2019-04-01"), ("mileage rate", "$0.58", "2022-04-01")]
MEALS = [("meal allowance", "$60", "2021-07-01"), ("meal allowance", "$75", "2024-03-01")]


def markdown(path):
    rows = [f"| {a} | {b} |\n" for a, b in (TABLE[0], ["---"] * 2, *TABLE[1:])]
    path.write_text(f"# {TITLE}\n\n## Mileage\n\n{''.join(rows)}\n## Meals\n\n{PROSE}\n")


def html(path):
    rows = "".join(f"<tr><td>{a}</td><td>{b}</td></tr>" for a, b in TABLE)
    body = f"<h2>Mileage</h2>\n<table>{rows}</table>\n<h2>Meals</h2>\n<p>{PROSE}</p>"
    path.write_text(f"<title>{TITLE}</title><script>x = 1</script>\n<h1>{TITLE}</h1>\n{body}")


def word(path):
    document = docx.Document()
    document.add_heading(TITLE, 1)
    document.add_heading("Mileage", 2)
    table = document.add_table(0, 2)
    for row in TABLE:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.add_heading("Meals", 2)
    document.add_paragraph(PROSE)
    document.save(path)


def pdf(path, ruled=True, **options):
    styles = getSampleStyleSheet()
    table = Table(TABLE, 150, style=[("GRID", (0, 0), (-1, -1), 0.5, "black")] * ruled)
    headings = [Paragraph(each, styles["Heading2"]) for each in ("Mileage", "Meals")]
    parts = [headings[0], table, headings[1], Paragraph(PROSE, styles["BodyText"])]
    SimpleDocTemplate(str(path), **options).build([Paragraph(TITLE, styles["Title"]), *parts])


def excel(path):
    book = openpyxl.Workbook()
    for row in ([TITLE], [], TABLE[0]):
        book.active.append(row)
    for year, rate in ((2019, 0.52), (2022, 0.58)):
        book.active.append([datetime.date(year, 4, 1), rate])
        book.active.cell(book.active.max_row, 2).number_format = '"$"#,##0.00'
    book.save(path)


def read(path):
    return preview_source(str(path), None, settings_for("excerpts", "rules"))


def told(facts):
    return sorted(zip(facts["relation"], facts["value"], facts["start"], strict=True))


@pytest.mark.parametrize(
    ("name", "write", "line", "page"),
    [
        ("a.md", markdown, 12, 0),
        ("a.html", html, 6, 0),
        ("a.docx", word, 0, 0),
        ("a.pdf", pdf, 0, 1),
        ("a.pdf", lambda path: pdf(path, ruled=False), 0, 1),
    ],
)
def test_each_format_gives_the_same_facts_with_their_places(name, write, line, page, tmp_path):
    write(tmp_path / name)
    facts = read(tmp_path).facts
    assert told(facts) == MEALS + RATES
    (meal,) = facts[facts["value"] == "$60"].itertuples()
    assert (meal.file, meal.heading, meal.line, meal.page) == (name, "Meals", line, page)


@pytest.mark.parametrize(
    "text",
    [
        "sep=,\nEffective from,Mileage rate\n2019-04-01,$0.52\n2022-04-01,$0.58\n",
        "Source: Finance\nEffective from,Mileage rate\n2019-04-01,$0.52\n2022-04-01,$0.58\n",
        "Effective from,Mileage rate\n2019-04-01,$0.52\n2022-04-01,$0.58\n",
        "\ufeffRates;\r\n;\r\nEFFECTIVE FROM;MILEAGE RATE\r\n1 Apr "
        "2019;$0.52\r\n\r\n2022-4-1;$0.58",
    ],
)
def test_a_table_as_people_save_it(text, tmp_path):
    (tmp_path / "a.csv").write_text(text, newline="")
    found = read(tmp_path)
    assert told(found.facts) == RATES
    assert "What is the mileage rate now?" in set(found.rows["question"])


def test_two_amounts_for_one_day_are_no_timeline(tmp_path):
    (tmp_path / "a.csv").write_text("From,Price\n2020-03-01,$9\n2020-03-01,$25\n2023-03-01,$12\n")
    assert read(tmp_path).rows.empty


def test_excel_shows_its_cells_as_they_are_formatted(tmp_path):
    excel(tmp_path / "a.xlsx")
    facts = read(tmp_path).facts
    assert (told(facts), sorted(facts["line"])) == (RATES, [4, 5])


def test_a_scan_a_locked_file_and_a_huge_one_are_named_and_the_rest_goes_on(tmp_path):
    markdown(tmp_path / "a.md")
    pdf(tmp_path / "locked.pdf", encrypt="secret")
    scan = Canvas(str(tmp_path / "scan.pdf"))
    scan.rect(10, 10, 100, 100, fill=1)
    scan.save()
    with (tmp_path / "huge.pdf").open("wb") as file:
        file.truncate(MAX_DOCUMENT_BYTES + 1)
    with zipfile.ZipFile(tmp_path / "packed.docx", "w", zipfile.ZIP_DEFLATED, True, 1) as packed:
        packed.writestr("word/document.xml", bytes(220_000_000))
    found = read(tmp_path)
    causes = "\n".join(found.drops["text"])
    assert told(found.facts) == MEALS + RATES
    for cause in ("locked.pdf is locked", "scan.pdf has no text", "huge.pdf is too", "docx is too"):
        assert cause in causes
