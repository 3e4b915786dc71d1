"""What a person does on a page, through Selenium. Each step waits until it can be done."""

from selenium.common import exceptions
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

SECONDS = 60
NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementNotInteractableException,
    exceptions.ElementClickInterceptedException,  # it may move between aim and click
)
USABLE = """const usable = element => element.getClientRects().length && !element.disabled;
const all = selector => [...document.querySelectorAll(selector)].filter(usable);"""


class Visitor:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def until(self, condition, wanted):
        try:
            return WebDriverWait(self.driver, SECONDS, 0.1, NOT_YET).until(lambda _: condition())
        except exceptions.TimeoutException:
            shown = self.driver.find_element(By.TAG_NAME, "body").text
            raise AssertionError(f"Waited in vain for {wanted}. The page says:\n{shown}") from None

    def value(self, expression, *arguments):
        """A JavaScript expression, once it is true. It may use `all(selector)`."""
        script = f"{USABLE} return {expression}"
        wanted = f"{expression} with {arguments}"
        return self.until(lambda: self.driver.execute_script(script, *arguments), wanted)

    def open(self, address):
        self.driver.get(address if "://" in address else self.url + address)

    def sees(self, text, selector="body"):
        """The first element that shows this text."""
        matches = "all(arguments[0]).find(element => element.innerText.includes(arguments[1]))"
        return self.value(matches, selector, text)

    def press(self, text, selector="button, summary"):
        self.until(lambda: self.sees(text, selector).click() or True, f"a click on {text}")

    def field(self, label):
        named = "(field.ariaLabel ?? field.labels[0]?.textContent)?.trim() === arguments[0]"
        return self.value(f"all('input, textarea').find(field => {named})", label)

    def enter(self, word):
        self.field("Word").send_keys(word, Keys.ENTER)

    def die(self, cell):
        return self.value("all(`.die[data-cell='${arguments[0]}']`)[0]", cell)

    def drag(self, first, *cells):
        mouse = ActionChains(self.driver, duration=50).click_and_hold(self.die(first))
        for cell in cells:
            mouse.move_to_element(self.die(cell))
        mouse.release().perform()

    def has_mark(self, name):
        return self.value("performance.getEntriesByName(arguments[0]).length > 0", name)
