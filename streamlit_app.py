"""The entry point for `streamlit run` and for hosts."""

from predictor.app.main import main

main()
