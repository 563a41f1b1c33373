// Speaks a link's `data-say` as it is tapped. Phones allow speech only from within a tap.

function speakCall(event) {
  const link = event.target.closest?.(".ritual :is(a, button)");
  if (!link || event.defaultPrevented || !window.speechSynthesis) return;
  speechSynthesis.cancel();
  if (!link.dataset.say) return;
  const words = Object.assign(new SpeechSynthesisUtterance(link.dataset.say), { lang: "en-GB" });
  // Some browsers' default voice needs the internet.
  words.voice = speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith("en")) ?? null;
  speechSynthesis.speak(words);
}

export function watchSpokenCalls() {
  addEventListener("click", speakCall, true);
}
