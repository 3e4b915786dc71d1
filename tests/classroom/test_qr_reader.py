from site_builder.site.qr_reader import reader_files


def test_without_npm_the_build_goes_on_and_says_what_the_site_lacks(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDTAFL_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    notes = []
    assert reader_files(notes.append) == {}
    assert notes == [
        "No QR reader (npm was not found), so only some browsers can scan hand-in codes."
    ]
