// Plays a name: its recording, or else the device's own Vietnamese voice.
const speech = globalThis.speechSynthesis;
let playing;

// A voice that is not local would send the words to another host.
const ownVoice = () => speech?.getVoices().find((voice) => voice.localService && /^vi([-_]|$)/i.test(voice.lang));

const showButtons = () => document.documentElement.classList.toggle("speaks-vietnamese", Boolean(ownVoice()));
speech?.addEventListener?.("voiceschanged", showButtons);
showButtons();

function speak(name) {
  const voice = ownVoice();
  if (voice) speech.speak(Object.assign(new SpeechSynthesisUtterance(name), { voice, lang: voice.lang, rate: 0.8 }));
  return Boolean(voice);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(".say");
  if (!button) return;
  event.preventDefault();
  playing?.pause();
  speech?.cancel();
  if (!button.href) return speak(button.dataset.say);
  playing = new Audio(button.href);
  playing.play().catch(({ name }) => {
    const isReplaced = name === "AbortError";
    button.classList.toggle("silent", !isReplaced && !speak(button.dataset.say));
  });
  button.classList.remove("silent");
});
