"""All that knows Streamlit's insides, in Python, JavaScript or CSS. The rest uses its public API."""
