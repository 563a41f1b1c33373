// Remembers which player holds this phone. `whose_phone.py` reads the cookie.
addEventListener("click", (tap) => {
  const name = tap.target.closest('.tr button[data-act="me"]')?.dataset.name;
  if (name !== undefined) keepChoice("referee_me", name, "/");
});
