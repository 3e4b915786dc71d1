"""The pruned walk against the flat enumeration, in CPython and in Chromium. Target: 50 times."""

from collections.abc import Mapping

from benchmarks.in_browser import built_site, chromium, run_python
from benchmarks.walk_against_flat import measure
from site_builder.files.resources import language_codes
from site_builder.lexicons.stored import load_stored
from tools.browsing import serving, wait_for_mark


def report(where: str, lang: str, ms: Mapping[str, float]) -> None:
    print(
        f"{where:8} {lang:6} flat {ms['flat']:6.1f} ms  walk {ms['walk']:5.2f} ms  "
        f"{ms['flat'] / ms['walk']:4.0f} times  "
        f"(first ten boards {ms['flat'] / ms['first']:.0f} times)  checksum {ms['checksum']}"
    )


def main() -> None:
    with built_site() as site, serving(site) as url, chromium() as browser:
        page = browser.new_page(service_workers="block")
        page.goto(f"{url}solve.html")
        wait_for_mark(page, "solver-ready")
        for lang in language_codes():
            dice = load_stored(lang).dice()
            packed = next(site.glob(f"release-*/data/{lang}/lexicon.bin")).read_bytes()
            report("CPython", lang, measure(packed, dice))
            setup = "from benchmarks.walk_against_flat import measure"
            call = f"measure(open('/{lang}.bin', 'rb').read(), {dice})"
            report("Chromium", lang, run_python(page, setup, call))


if __name__ == "__main__":
    main()
