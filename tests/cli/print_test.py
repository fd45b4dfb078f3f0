"""Prints worksheets with headless browsers, and checks the PDFs and the layout on a phone.

No puzzle is split, no page has a needless hole, every equation fits its card, the key shares a sheet with no
puzzle, and its commands break only between words.

Usage: print_test.py PROGRAM [FOLDER [PAGE...]]. With FOLDER, the pages and their PDFs are kept there.
"""

import html
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

TEMPLATES = "template\n" + '"  SEND\n+ MORE\n------\n MONEY"\n_ + 17 = 42\nA + B = 9; A * B = 20\n' * 10
LONG = [
    " _ ".join(map(str, range(100, 112))) + " = 1266",
    "WWMM + MMWW + WMWM + MWMW + WWWW + MMMM + WMMW + MWWM + WWWM + MMMW = 16665",
    "1/2 + 1/4 + 1/8 + 1/16 + 1/32 + 1/64 + 1/128 + 1/256 + 1/512 + 1/1024 + _ = 1",
    "1? + 2? + 3? + 4? + 5? + 6? + 7? + 8? + 9? = 450",
]
KINDS = [
    "1/2 + _ = 3/4",
    "3² + _ = 25",
    "2x + 3 = 27",
    "🍎 + 🍎 + 🍎 = 30; 🍎 + 🍌 + 🍌 = 18; 🍎 * 🍌 = ?",
    "AB * CD = EFGH; EFGH is an anagram of ABCD",
    " 345\n+278\n----",
    "  2?\nx ?3\n----\n  ?2\n ??\n----\n 312",
    "УДАР + УДАР = ДРАКА",
]
PAGES = {  # the arguments, the input, and how many puzzles that makes
    "hands": ("generate 25 --seed 1", "", 25),
    "signs": ("generate 35 --seed 1 --game blanks --numbers 3..6 --from 100..300 --target 1..999", "", 35),
    "digits": ("--batch -", "123456789 +-- 100\n1234 +* 24\n" * 10, 20),
    "templates": ("fill --batch -", TEMPLATES, 30),
    "tall": ("combine --batch -", "1 2 3 4 5 6 7 8 9 10 11 12 24\n" * 3, 3),
    "kinds": ("fill --batch - --reuse", "\n\n".join(KINDS), 8),
    "long": ("fill --batch - --first", "\n".join(LONG * 2), 8),
}
# Words that show where each puzzle begins and ends, and where each equation ends. They take no room.
MARKS = """<style>.puzzle::before, .puzzle::after { position: absolute; right: 3mm; font-size: 4pt; }
.puzzle::before { content: "BEGINS"; top: 0; } .puzzle::after { content: "ENDS"; bottom: 0; }
.equation::after { content: "EDGE"; width: 0; font-size: 2pt; align-self: start; }</style>"""
# In points: the margin below the page, and the margins around a card with some to spare.
PAGE_MARGIN, CARD_MARGINS = 35, 20
PHONE_WIDTH = 320


def run_chromium(page, profile, job):
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-pdf-header-footer"]
    flags += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    if os.geteuid() == 0:
        flags.append("--no-sandbox")  # else it refuses to start as root
    command = ["chromium", *flags, f"--user-data-dir={profile}", job, page.as_uri()]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=300).stdout


def chromium(page, pdf, profile):
    run_chromium(page, profile, f"--print-to-pdf={pdf}")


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


def boxes_of(word, page):
    """The left, top, right and bottom of each such word on a page of `pdftotext -bbox`."""
    pattern = rf'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">{word}<'
    return [tuple(map(float, box)) for box in re.findall(pattern, page)]


def check_places(pdf):
    pages = subprocess.check_output(["pdftotext", "-bbox", pdf, "-"], text=True).split("<page ")[1:]
    pages = [page for page in pages if "BEGINS" in page]
    for page, following in pairwise(pages):
        height = float(re.search(r'height="([\d.]+)"', page)[1])
        room = height - PAGE_MARGIN - max(box[3] for box in boxes_of("ENDS", page))
        tops = sorted({round(box[1]) for box in boxes_of("BEGINS", following)})
        ends = [box[3] for box in boxes_of("ENDS", following) if len(tops) == 1 or box[1] < tops[1]]
        assert room < max(ends) - tops[0] + CARD_MARGINS, f"{pdf.name}: a hole of {room:.0f} pt"
    for page in pages:
        right = max(box[2] for box in boxes_of("ENDS", page))
        assert all(box[0] <= right + 1 for box in boxes_of("EDGE", page)), (
            f"{pdf.name}: an equation is too long"
        )


def check_text(pdf, puzzles, markup):
    pages = subprocess.check_output(["pdftotext", "-raw", pdf, "-"], text=True).split("\f")
    begun = [page.count("BEGINS") for page in pages]
    assert begun == [page.count("ENDS") for page in pages], f"{pdf.name}: a puzzle is split"
    assert sum(begun) == puzzles and begun[0] > 0, f"{pdf.name}: puzzles on each page: {begun}"
    assert "".join(pages).count("EDGE") == markup.count("row equation"), f"{pdf.name}: an equation is cut off"
    key = next(i for i, page in enumerate(pages) if ": answers" in page)
    assert not any(begun[key - key % 2 :]), f"{pdf.name}: the key shares a sheet with a puzzle"
    words = " ".join("".join(pages[key:]).split())
    assert f"{puzzles}." in words, f"{pdf.name}: the key lacks its last answer"
    for code in re.findall("<code>(.*)</code>", markup):
        command = html.unescape(re.sub("<.*?>", "", code))
        assert command in words, f"{pdf.name}: a word is broken in {command}"


def check_phone(markups, folder):
    """Each page stands in a frame as narrow as a phone. Nothing may reach past its card or the screen."""
    frames = "".join(
        f'<iframe name="{name}" width="{PHONE_WIDTH}" srcdoc="{html.escape(markup)}"></iframe>'
        for name, markup in markups.items()
    )
    script = """const overflows = element => element.scrollWidth > element.clientWidth + 1;
    const isTooWide = ({contentDocument: page}) => {
        page.getElementById("unfold").checked = true;
        return [...page.querySelectorAll("html, .row")].some(overflows);
    };
    onload = () => {
        const frames = [...document.querySelectorAll("iframe")];
        document.title = "too wide:" + frames.filter(isTooWide).map(frame => frame.name);
    };"""
    page = folder / "phone.html"
    page.write_text(f'<meta charset="utf-8"><title></title><script>{script}</script>{frames}')
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        title = re.search("<title>(.*?)</title>", run_chromium(page, profile, "--dump-dom"))[1]
    assert title == "too wide:", f"on a phone, {title}"
    print("phone: ok")


def main(program, folder, names):
    markups = {}
    for name in names:
        arguments, rows, puzzles = PAGES[name]
        command = [program, *arguments.split(), "--format", "html"]
        markups[name] = markup = subprocess.check_output(command, input=rows, text=True)
        page = folder / f"{name}.html"
        page.write_text(markup.replace("</head>", MARKS + "</head>"))
        for browser in (chromium, firefox):
            pdf = folder / f"{name}-{browser.__name__}.pdf"
            pdf.unlink(missing_ok=True)
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
                browser(page, pdf, Path(profile))
            check_text(pdf, puzzles, markup)
            check_places(pdf)
            print(f"{pdf.name}: ok")
    check_phone(markups, folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(
            sys.argv[1], Path(sys.argv[2] if len(sys.argv) > 2 else scratch).resolve(), sys.argv[3:] or PAGES
        )
