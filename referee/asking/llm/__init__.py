"""The optional language model, which chooses among our answers and never writes one. `choosing.py` is the way in.

1. `menu.py` lists what may be chosen for a message, and words the request with `instructions.py` and `signatures.py`.
2. `client.py` sends it to the server that `settings.py` names, within `caps.py`, and parses the reply as `choices.py`.
3. `working.py` checks a chosen op's input, and works it out.
4. `choosing.py` turns the choices into an `Answer`.

In this code "the LLM" is that model. Elsewhere "the model" is the small encoder that search uses.
"""
