// Remembers which player holds this phone. `whose_phone.py` reads the cookie.
addEventListener("click", (tap) => {
  const name = tap.target.closest('.tr button[data-act="me"]')?.dataset.name;
  if (name !== undefined) document.cookie = `referee_me=${encodeURIComponent(name)}; Max-Age=34560000; Path=/; SameSite=Lax`;
});
