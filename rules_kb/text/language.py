"""Whether a question is in another language. Its small words show that better than a model does on so little text."""

from rules_kb.text.english import FILLER
from rules_kb.text.words import plain_words

_FOREIGN = frozenset(
    plain_words(
        "wie wer wann warum welche ich darf kann muss der das und ist nicht ein eine wenn wir viele viel"
        " passiert zu mit karte karten spieler spiel gewinnt fängt beginnt"
        " que qui quoi quand comment combien pourquoi est ce je peux peut le les des une du avec pas fait joueur cartes"
        " commence gagne gagner jeu"
        " quien como cuando cuantos cuantas cual puedo puede el los las una del con por para si se pasa hace jugador"
        " cartas empieza gana juego"
        " chi cosa quando quanti quante posso il gli della che succede giocatore carte inizia vince gioco"
        " hoe hoeveel wanneer waarom ik het een van niet als kaarten speler begint gebeurt"
        " quem quantos quantas eu uma não acontece jogador começa ganha jogo"
        " vem hur vad många jag får och är inte börjar hvem hvordan hvor jeg"
        " kto jak ile czy mogę się jest nie zaczyna de la en"
    )
)


def is_foreign(text: str) -> bool:
    """Say whether most words are in another script, or more of its small words are another language's than ours."""
    words = [word for word in plain_words(text) if word.isalpha()]
    if 2 * sum(not word.isascii() for word in words) > len(words):
        return True
    foreign, english = (sum(word in small for word in words) for small in (_FOREIGN, FILLER))
    return foreign >= 2 and foreign > english and 4 * foreign >= len(words)
