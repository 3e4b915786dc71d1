import pytest
from playwright.sync_api import expect

from site_builder.courses.built_in import built_in_course
from site_builder.site.digests import read_tree
from site_builder.site.offline import service_worker
from site_builder.site.output import write_site
from tests.support.learning import follow, give_up_every_form, press
from tools.browsing import SubPathHandler, serving

CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise(done => worker.onstatechange = done);
}"""
UNTIL_KEPT = """async (file) => {
    for (let tries = 0; tries < 300; tries++) {
        for (const name of await caches.keys())
            for (const { url } of await (await caches.open(name)).keys())
                if (url.endsWith(file)) return;
        await new Promise((done) => setTimeout(done, 100));
    }
    throw new Error(`${file} was not kept`);
}"""
RUNIC_LESSON = next(u for u in built_in_course("runic").units if u.letters and u.paradigms)
ANGLIAN = "solve.html#v=1&lang=ang&board=hald..þa........&mode=anglian"


@pytest.fixture
def publish(site, tmp_path):
    """Puts the site in `tmp_path` as a release of the given name, without its bulk."""
    bulk = ("/forms/", "/lemmas/", "pyodide-", "source/")
    files = {n: data for n, data in read_tree(site).items() if not any(b in n for b in bulk)}
    del files["sw.js"]
    built = next(site.glob("release-*")).name

    def release(name, lose=None, without=None):
        renamed = {
            path.replace(built, name): data
            if "/" in path
            else data.replace(built.encode(), name.encode())
            for path, data in files.items()
        }
        renamed.pop(without, None)
        renamed["sw.js"] = service_worker(renamed, name)
        renamed.pop(lose, None)
        write_site(renamed, tmp_path, name)

    return release


def release_of(page):
    return page.locator("script[src$='/frame.js']").get_attribute("src").split("/")[0]


def test_a_failed_save_says_so_and_once_saved_a_round_works_without_the_host(new_context, site):
    online, lost, asked = [True], ["engine.zip"], []

    class Host(SubPathHandler):
        def do_GET(self):
            asked.append(self.path.rpartition("/")[2])
            if self.path.endswith(tuple(lost)):
                self.send_error(503)
            elif online:
                super().do_GET()
            self.close_connection |= not online

    page = new_context(service_workers="allow").new_page()
    with serving(site, Host) as url:
        page.goto(url + "rules.html")
        expect(page.get_by_text("Not saved for offline use")).to_be_visible(timeout=90_000)
        lost.clear()
        page.get_by_role("button", name="Save again").click()
        expect(page.get_by_text("Works offline.")).to_be_visible(timeout=90_000)
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert [fault for fault in faults if fault["errorId"] != "in-incognito"] == []

        assert "lexicon.bin" in asked and "lexicon-anglian.bin" not in asked
        page.goto(url + ANGLIAN)
        expect(page.locator("[data-word=haldaþ]")).to_be_visible()
        page.evaluate(UNTIL_KEPT, "lexicon-anglian.bin")
        devtools.send("Network.clearBrowserCache")
        online.clear()

        page.goto(url + "#v=1&lang=ang&board=stan............")
        page.get_by_role("button", name="Start").click()
        page.get_by_label("Word").fill("stan")
        page.get_by_label("Word").press("Enter")
        page.get_by_role("button", name="Show solutions").click()
        page.locator("button[data-word=stan]").first.click()
        expect(page.get_by_role("dialog")).to_contain_text("masculine")

        page.goto(url + ANGLIAN)
        page.locator("[data-word=haldaþ]").click()
        expect(page.get_by_role("dialog")).to_contain_text("healdan")
        expect(page.get_by_role("dialog")).to_contain_text("Unattested")

        lesson = f"{url}learn.html#v=1&lang=runic&unit={RUNIC_LESSON.id}"
        page.goto(f"{lesson}&step=words")
        expect(page.locator(".introduction blockquote")).to_be_visible()
        follow(page, "Runes")
        press(page, "Ask me")
        press(page, "I don’t know")
        expect(page.locator(".letter-drill .said")).not_to_be_empty()
        follow(page, "Forms")
        give_up_every_form(page, "Read the sentences")
        follow(page, "Read the sentences")
        press(page, RUNIC_LESSON.sentences[0].translation)
        follow(page, "End")
        expect(page.locator(".account")).to_contain_text("You practised the forms.")


@pytest.mark.slow
def test_an_update_comes_whole_and_only_when_asked_for(new_context, publish, tmp_path):
    context = new_context(service_workers="allow")
    page = context.new_page()
    publish("release-one")
    with serving(tmp_path) as url:
        page.goto(url + "rules.html")
        expect(page.get_by_text("Works offline.")).to_be_visible(timeout=90_000)
        neighbour = f"wordtafl {url}inner/ 0"
        page.evaluate("name => caches.open(name)", neighbour)

        publish("release-two", lose="release-two/css/book.css")
        page.evaluate(CHECK_FOR_UPDATE)
        page.reload()
        assert release_of(page) == "release-one"
        expect(page.get_by_text("Works offline.")).to_be_visible()

        publish("release-three", without="read.html")
        page.evaluate(CHECK_FOR_UPDATE)
        other = context.new_page()
        other.goto(url + "about.html")
        assert release_of(other) == "release-one"
        page.get_by_role("button", name="Update").click()
        expect(page.get_by_text("Close the other Wordtafl tabs")).to_be_visible()
        other.close()
        with page.expect_event("load"):
            page.get_by_role("button", name="Update").click()
        assert release_of(page) == "release-three"
        expect(page.get_by_text("Works offline.")).to_be_visible()
        names = page.evaluate("caches.keys()")
        assert len(names) == 2
        assert neighbour in names

        # The saved release never had this page, which must not be newer than the rest.
        publish("release-four")
        other = context.new_page()
        other.goto(url + "read.html")
        expect(other.get_by_role("alert")).to_contain_text("Close their tabs", timeout=90_000)
        page.close()
        other.get_by_role("alert").get_by_role("button", name="Update").click()
        expect(other.get_by_role("alert")).to_be_empty()
        other.goto(url + "rules.html")
        assert release_of(other) == "release-four"
