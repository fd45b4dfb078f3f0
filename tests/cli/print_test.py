"""Prints worksheets with headless browsers: no puzzle is split, and the key shares a sheet with none.

Usage: print_test.py PROGRAM [FOLDER]. With FOLDER, the pages and their PDFs are kept there.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TEMPLATES = "template\n" + '"  SEND\n+ MORE\n------\n MONEY"\n_ + 17 = 42\nA + B = 9; A * B = 20\n' * 10
PAGES = {  # the arguments, the input, and how many puzzles that makes
    "hands": ("generate 25 --seed 1", "", 25),
    "signs": ("generate 35 --seed 1 --game blanks --numbers 3..6 --from 100..300 --target 1..999", "", 35),
    "digits": ("--batch -", "123456789 +-- 100\n1234 +* 24\n" * 10, 20),
    "templates": ("fill --batch -", TEMPLATES, 30),
}
# Words that show where each puzzle begins and ends. They take no room.
MARKS = """<style>.puzzle::before, .puzzle::after { position: absolute; right: 3mm; font-size: 4pt; }
.puzzle::before { content: "BEGINS"; top: 0; } .puzzle::after { content: "ENDS"; bottom: 0; }</style>"""


def chromium(page, pdf, profile):
    flags = ["--headless", "--no-first-run", "--no-pdf-header-footer"]
    flags += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    if os.geteuid() == 0:
        flags.append("--no-sandbox")  # else it refuses to start as root
    command = ["chromium", *flags, f"--user-data-dir={profile}", f"--print-to-pdf={pdf}", page.as_uri()]
    subprocess.run(command, check=True, capture_output=True, timeout=300)


def firefox(page, pdf, profile):
    """Firefox has no option to print, so the page asks for it, and the profile says where to."""
    settings = {
        "print.always_print_silent": True,
        "print_printer": "Mozilla Save to PDF",
        "print.printer_Mozilla_Save_to_PDF.print_to_file": True,
        "print.printer_Mozilla_Save_to_PDF.print_to_filename": str(pdf),
    }
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items()]
    (profile / "user.js").write_text("".join(lines))
    asking = profile / "page.html"
    asking.write_text(page.read_text() + "<script>onload = print</script>")
    command = ["firefox-esr", "--headless", "--offline", "--no-remote", "--profile", profile, asking.as_uri()]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as browser:
        deadline = time.monotonic() + 300
        while time.monotonic() < deadline and not (pdf.exists() and b"%%EOF" in pdf.read_bytes()[-16:]):
            time.sleep(0.2)
        browser.terminate()


def check(pdf, puzzles):
    pages = subprocess.check_output(["pdftotext", pdf, "-"], text=True).split("\f")
    begun = [page.count("BEGINS") for page in pages]
    assert begun == [page.count("ENDS") for page in pages], f"{pdf.name}: a puzzle is split"
    assert sum(begun) == puzzles and begun[1] > 0, f"{pdf.name}: puzzles on each page: {begun}"
    key = next(i for i, page in enumerate(pages) if ": answers" in page)
    assert not any(begun[key - key % 2 :]), f"{pdf.name}: the key shares a sheet with a puzzle"
    assert f"{puzzles}." in "".join(pages[key:]), f"{pdf.name}: the key lacks its last answer"


def main(program, folder):
    for name, (arguments, rows, puzzles) in PAGES.items():
        command = [program, *arguments.split(), "--format", "html"]
        markup = subprocess.check_output(command, input=rows, text=True)
        page = folder / f"{name}.html"
        page.write_text(markup.replace("</head>", MARKS + "</head>"))
        for browser in (chromium, firefox):
            pdf = folder / f"{name}-{browser.__name__}.pdf"
            pdf.unlink(missing_ok=True)
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
                browser(page, pdf, Path(profile))
            check(pdf, puzzles)
            print(f"{pdf.name}: ok")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(sys.argv[2] if len(sys.argv) > 2 else scratch).resolve())
