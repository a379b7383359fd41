import sys

from rasa_iur.cli.main import main

sys.exit(main())
