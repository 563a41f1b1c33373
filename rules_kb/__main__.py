"""`python -m rules_kb` checks the YAML and prints every fault."""

import sys

from rules_kb.loading import KnowledgeBaseError, load_library

if __name__ == "__main__":
    try:
        loaded = load_library()
    except KnowledgeBaseError as error:
        sys.exit(str(error))
    print(f"{len(loaded.entries)} entries in {len(loaded.games)} games, no faults")
