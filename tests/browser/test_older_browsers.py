"""Older iPhones, simulated by taking away from Chromium what their Safari lacks."""

import pytest

pytestmark = pytest.mark.browser

BEFORE_18_4 = """
for (const name of Object.getOwnPropertyNames(Iterator.prototype)) delete Iterator.prototype[name];
delete globalThis.Iterator;
"""
BEFORE_17 = """
delete Promise.withResolvers; delete Object.groupBy; delete Map.groupBy; delete Array.fromAsync; delete URL.canParse;
delete URL.parse; delete AbortSignal.any; delete URLSearchParams.prototype.size; delete Promise.try;
for (const name of ["union", "intersection", "difference", "isSubsetOf", "isSupersetOf"]) delete Set.prototype[name];
"""
REFUSING = """
{
  const made = (Native, [pattern, flags]) => {
    if (%s) throw new SyntaxError("Invalid regular expression");
    return new Native(pattern, flags);
  };
  RegExp = new Proxy(RegExp, { construct: made, apply: (Native, _, given) => made(Native, given) });
}
"""
IOS_16_4 = BEFORE_18_4 + BEFORE_17 + REFUSING % "flags?.includes('v')"


@pytest.mark.parametrize("lacking", [BEFORE_18_4, IOS_16_4], ids=["18.3", "16.4"])
def test_every_page_works(phone, lacking):
    errors = []
    phone.context.add_init_script(lacking)
    phone.page.on("pageerror", errors.append)
    assert "odd" in phone.open("/?game=singularity&q=magnetar").text("article")
    assert phone.tap("Tools").result()
    for page in ("Rules", "Tonight"):
        assert phone.tap(page).text("nav a[aria-current=page]").strip() == page
    assert (errors, phone.page.locator("#too-old").is_visible()) == ([], False)


def without_our_script(route):
    page = route.fetch().text()
    route.fulfill(body=page.replace('supply(iterators, "toArray"', 'supply({}, "toArray"'), content_type="text/html")


@pytest.mark.parametrize("cause", ["too old to try", "the bundle throws"])
def test_a_browser_that_cannot_run_it_gets_a_message_and_the_offline_file(phone, server, cause):
    if cause == "too old to try":
        phone.context.add_init_script(BEFORE_18_4 + REFUSING % "String(pattern).includes('(?<=')")
    else:
        phone.context.add_init_script(BEFORE_18_4)
        phone.page.route(f"{server.url}/", without_our_script)
    phone.page.goto(server.url)
    phone.page.get_by_role("heading", name="cannot start in this browser").wait_for()
    phone.page.get_by_role("link", name="Open the plain reference").click()
    assert "12d6" in phone.page.locator('[id="claydonia.stomp"]').inner_text()


@pytest.mark.parametrize("path", ["/rules/x/y", "/nowhere", "/rules/%3Cb%3E"])
def test_an_unknown_address_gets_a_message_and_a_way_on(phone, server, path):
    assert phone.page.goto(server.url + path).status == 404
    phone.page.get_by_role("link", name="Ask a question").click()
    phone.page.wait_for_url(lambda url: url.split("?")[0] == f"{server.url}/")
    assert phone.idle().page.get_by_label("Your question").is_visible()
