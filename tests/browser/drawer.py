"""Phones that tests have finished with. Wiping one takes under half the time of starting another."""

from unittest.mock import Mock

from tests.browser.driving import Phone

_LASTING = ("add_init_script", "on", "route")
_BARE_PAGE = "/_stcore/health"  # Any page of an origin reaches its storage.


class Drawer:
    """A phone comes out with no cookies, storage or history. One that a test has fitted with more is thrown away.

    A spare phone waits on a bare page of the session's server, at `usual_url`, where most tests will want it next.
    """

    def __init__(self, browser, usual_url):
        self._browser, self._spare, self._fittings = browser, [], {}
        self._usual_url = usual_url

    def take(self, base_url, **options):
        if options or not self._spare:
            phone = Phone(self._browser, base_url, **options)
            if not options:
                self._fittings[phone] = [_spy(part, name) for part in (phone.context, phone.page) for name in _LASTING]
            return phone
        phone = self._spare.pop()
        phone.base_url = base_url
        if base_url != self._usual_url:
            phone.page.goto(base_url + _BARE_PAGE)
        phone.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        tab = phone.context.new_cdp_session(phone.page)
        tab.send("Page.resetNavigationHistory")
        tab.detach()
        phone.context.clear_cookies()
        phone.outside.clear()
        return phone

    def put_back(self, phone):
        is_plain = phone in self._fittings and not any(spy.called for spy in self._fittings[phone])
        if is_plain and phone.context.pages == [phone.page] and phone.page.viewport_size["width"] == 390:
            phone.page.goto(self._usual_url + _BARE_PAGE)
            self._spare.append(phone)
        else:
            phone.context.close()


def _spy(owner, name):
    setattr(owner, name, spy := Mock(wraps=getattr(owner, name)))
    return spy
