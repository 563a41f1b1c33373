"""24/7 Rally's tool pages."""

from referee.views.tools.rally import midnight, move, score, sheet

VIEWS = {"rally.score": score.show, "rally.move": move.show, "rally.midnight": midnight.show, "rally.sheet": sheet.show}
