from playwright.sync_api import expect

# Chromium has no voice here, so the test supplies them, late, as a phone does.
VOICES = """
window.voices = []; window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({ text, voice }) => said.push([text, voice.name]);
window.install = (voice) => {
  voices.push(voice);
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
};
"""


def test_a_name_has_a_button_only_once_the_device_has_its_own_vietnamese_voice(
    visit, expect_status
):
    page = visit("/healthz")
    page.add_init_script(VOICES)
    page.goto("/en/play/xam-huong/?dice=444412")
    button = page.locator(".throw-name").get_by_role("button", name="Hear “Tứ hường”")
    page.evaluate("install({name: 'English', lang: 'en-GB', localService: true})")
    page.evaluate("install({name: 'Remote', lang: 'vi-VN', localService: false})")
    expect(button).to_be_hidden()
    page.evaluate("install({name: 'Own', lang: 'vi_VN', localService: true})")
    button.click()
    assert page.evaluate("said") == [["Tứ hường", "Own"]]

    # A recording that cannot be fetched gives way to the voice.
    expect_status(404, "/documents/0/gone.mp3")
    button.evaluate("""(button) => button.outerHTML =
        '<a class="say" href="/documents/0/gone.mp3" data-say="Hạ mã"></a>'""")
    with page.expect_request("**/gone.mp3"):
        page.locator("a.say").click()
    page.wait_for_function("() => said.length === 2")
    assert page.evaluate("said[1]") == ["Hạ mã", "Own"]
