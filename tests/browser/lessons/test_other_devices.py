"""What only some devices have, by imitation."""

from playwright.sync_api import expect

from tests.browser.devices import open_room

WAKE_LOCK = """
window.held = 0;
Object.defineProperty(navigator, "wakeLock", {
  value: { request: async () => ({ number: ++held, release: () => held-- }) },
});"""
CHOSEN_VOICE = """async (voices) => {
  speechSynthesis.getVoices = () => voices.map(([name, voiceURI, lang]) =>
    ({ name, voiceURI, lang, localService: true, default: true }));
  const main = document.querySelector("script[type=module]").src;
  return (await import(new URL("lib/speech.js", main))).voice().name;
}"""


def test_the_projector_stays_awake_until_the_lesson_is_left(device):
    teacher = device()
    teacher.add_init_script(WAKE_LOCK)
    open_room(teacher, "classroom", [], start=False)
    expect(teacher.get_by_text("Only on the same Wi-Fi")).to_be_visible()
    assert teacher.evaluate("held") == 1
    teacher.evaluate("""async () => {
      const main = document.querySelector("script[type=module]").src;
      await (await import(new URL("lib/router.js", main))).go("");
    }""")
    expect(teacher.locator("body.page-home")).to_be_attached()
    assert teacher.evaluate("held") == 0


def test_reading_aloud_passes_over_apple_s_novelty_voices(device):
    page = device()
    page.goto("/join")
    in_safari = [
        ("Cloches", "com.apple.speech.synthesis.voice.Bells", "en-GB"),
        ("Eddy", "com.apple.eloquence.en-GB.Eddy", "en-GB"),
        ("Samantha", "com.apple.voice.compact.en-US.Samantha", "en-US"),
    ]
    in_chrome = [(name, name, "en-GB") for name in ("Bad News", "Flo (English (UK))", "Daniel")]
    assert page.evaluate(CHOSEN_VOICE, in_safari) == "Samantha"
    assert page.evaluate(CHOSEN_VOICE, in_chrome) == "Daniel"
