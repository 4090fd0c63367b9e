"""Dinosaur Expedition read aloud, by a stand-in for the browser's voice."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.digging import PHONE, TWO_PEOPLE, WITHOUT_WEBGL, make_move, wait_for_turn
from tests.browser.visiting import SMALL_PHONE, assert_accessible, assert_in_sight

# As in a browser, a cancelled utterance ends with an error. Nothing else ends until `finish`.
STAND_IN = """voices => {
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const end = how => speech.queue.splice(0).forEach(one => setTimeout(() => one[how]?.()));
    const speech = Object.assign(new EventTarget(), {
        queue: [],
        getVoices: () => (speech.wasAsked = true) && voices,
        speak: utterance => speech.queue.push(utterance),
        cancel: () => end('onerror'),
        finish: () => end('onend'),
        install(more) {
            voices = [...voices, ...more];
            speech.dispatchEvent(new Event('voiceschanged'));
        },
    });
    Object.defineProperty(window, 'speechSynthesis', {value: speech});
}"""
YOUR_TURN = ["Your turn", "Tap the green die to move Tim."]


def voice(name, lang, *, is_local=True, is_default=False):
    return {"voiceURI": name, "lang": lang, "localService": is_local, "default": is_default}


ENGLISH = voice("English", "en-GB")
REMOTE = voice("Remote", "en-US", is_local=False, is_default=True)


@pytest.fixture
def listen(visit):
    def open_page(path, voices, device=PHONE, **settings):
        page = visit("about:blank", device, **settings)
        page.add_init_script(f"{WITHOUT_WEBGL}; ({STAND_IN})({json.dumps(voices)})")
        page.goto(path)
        return page

    return open_page


def queued(page, part="text"):
    return page.evaluate(f"speechSynthesis.queue.map(one => one.{part})")


def wait_to_hear(page, sentences):
    page.wait_for_function(
        "wanted => String(speechSynthesis.queue.map(one => one.text)) === String(wanted)",
        arg=sentences,
    )


def test_a_prompt_is_spoken_cut_off_repeated_and_the_choice_is_kept(new_table, listen):
    table = new_table("dinosaur", TWO_PEOPLE, options={"mode": "expert"})
    page = listen(table.link(), [REMOTE, ENGLISH], SMALL_PHONE)
    speaker, again = (page.get_by_role("button", name=it) for it in ("Read aloud", "Say it again"))
    assert_in_sight(speaker)
    expect(again).to_have_count(0)
    assert queued(page) == []
    speaker.tap()
    wait_to_hear(page, ["Player 1", *YOUR_TURN])
    assert set(queued(page, "voice.voiceURI")) == {"English"}
    assert_accessible(page)

    table.play(0, "renounce")
    second = ["Player 2", "Your turn", "Player 1 renounced. One more ends the game."]
    wait_to_hear(page, second)
    page.evaluate("speechSynthesis.finish()")
    again.tap()
    wait_to_hear(page, second)
    page.reload()
    wait_to_hear(page, second)
    speaker.tap()
    wait_to_hear(page, [])
    speaker.tap()
    wait_to_hear(page, second)
    page.locator('header a[href="/"]').first.tap()
    wait_to_hear(page, [])


def test_a_lesson_is_not_talked_over(listen):
    page = listen("/", [ENGLISH])
    page.get_by_role("region", name="Dinosaur").get_by_role("button", name="Learn").tap()
    lesson = ["A hidden dinosaur", page.locator(".lesson > p").inner_text()]
    page.get_by_role("button", name="Read aloud").tap()
    wait_to_hear(page, lesson)
    page.evaluate("speechSynthesis.finish()")
    wait_to_hear(page, YOUR_TURN)
    page.get_by_role("button", name="Say it again").tap()
    wait_to_hear(page, lesson)

    make_move(page, page.locator(".dino-roll").tap)
    expect(page.locator(".lesson h2")).to_have_text("Knock out one boulder")
    wait_to_hear(page, ["Knock out one boulder", page.locator(".lesson > p").inner_text()])
    page.get_by_role("button", name="Got it").tap()
    wait_to_hear(page, ["Dig with the hammer", "Tap a boulder, then the big button."])


def test_nothing_is_offered_until_the_device_has_a_voice_for_the_language(new_table, listen):
    table = new_table("dinosaur")
    page = listen(table.link(), [ENGLISH, voice("Remote", "de-DE", is_local=False)], locale="de-AT")
    wait_for_turn(page)
    page.wait_for_function("() => speechSynthesis.wasAsked")
    expect(page.locator(".dino-speaker")).to_have_count(0)
    late = [voice("German", "de-DE"), voice("Austrian", "de_AT")]
    page.evaluate("late => speechSynthesis.install(late)", late)
    page.locator(".dino-speaker").tap()
    wait_to_hear(page, page.locator(".dino-prompt :is(h2, p)").all_inner_texts())
    assert set(queued(page, "lang")) == {"de-AT"}
