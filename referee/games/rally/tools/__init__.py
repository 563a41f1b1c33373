"""24/7 Rally's tool pages."""

from referee.games.rally.tools import midnight, move, score, sheet

VIEWS = {"rally.score": score.show, "rally.move": move.show, "rally.midnight": midnight.show, "rally.sheet": sheet.show}
