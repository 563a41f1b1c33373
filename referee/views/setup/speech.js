// Speaks a link's `data-say` as it is tapped. Phones allow speech only from within a tap.

function speak(event) {
  const link = event.target.closest?.(".ritual a");
  if (!link || !window.speechSynthesis) return;
  speechSynthesis.cancel();
  if (!link.dataset.say) return;
  const words = Object.assign(new SpeechSynthesisUtterance(link.dataset.say), { lang: "en-GB" });
  // Some browsers' default voice needs the internet.
  words.voice = speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith("en")) ?? null;
  speechSynthesis.speak(words);
}

export default function () {
  window.refereeSpeak ??= speak;
  document.addEventListener("click", window.refereeSpeak, true);
}
